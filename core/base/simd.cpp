#include "core/base/simd.h"

namespace nimsum {
namespace {

// Returns the instruction sets that this CPU supports. Highway can detect them too, but loading its
// shared library takes longer than solving a small input. Each check must cover every extension
// that Highway enables for that set; see core/kernels/targets.h.
std::vector<Simd> detect() {
  std::vector<Simd> sets{Simd::scalar};
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("ssse3") || !__builtin_cpu_supports("sse4.1") ||
      !__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt")) {
    return sets;
  }
  sets.push_back(Simd::sse4);
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return sets;
  }
  sets.push_back(Simd::avx2);
  // Requiring VBMI2 excludes early AVX-512 CPUs, which lower their clock for AVX-512 and so run
  // slower with it.
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
      __builtin_cpu_supports("avx512vbmi2")) {
    sets.push_back(Simd::avx512);
  }
#elif defined(__aarch64__)
  sets.push_back(Simd::neon);
#endif
  return sets;
}

}  // namespace

std::string_view name_of(Simd simd) {
  switch (simd) {
    case Simd::sse4:
      return "sse4";
    case Simd::avx2:
      return "avx2";
    case Simd::avx512:
      return "avx512";
    case Simd::neon:
      return "neon";
    case Simd::scalar:
      break;
  }
  return "scalar";
}

const std::vector<Simd>& available_simd() {
  static const std::vector<Simd> sets = detect();
  return sets;
}

Simd best_simd() { return available_simd().back(); }

}  // namespace nimsum
