#include "core/kernels/targets.h"

#include <algorithm>

#include "core/kernels/pair_scan.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/pair_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Scans 128 bytes per step. Most scans then end in their first step, which makes the loop's branch
// predictable.
std::size_t scan_pairs(const std::uint8_t* first, const std::uint8_t* second, std::size_t count,
                       std::uint8_t value) {
  constexpr std::size_t kStep = 128;
  const hn::ScalableTag<std::uint8_t> d;
  constexpr std::size_t kLanes = hn::MaxLanes(hn::ScalableTag<std::uint8_t>());
  const auto wanted = hn::Set(d, value);
  for (std::size_t done = 0; done < count; done += kStep) {
    auto any = hn::FirstN(d, 0);
    for (std::size_t i = done; i < done + kStep; i += kLanes) {
      const auto values = hn::Xor(hn::LoadU(d, first + i), hn::LoadU(d, second + i));
      any = hn::Or(any, hn::Eq(values, wanted));
    }
    if (hn::AllFalse(d, any)) continue;
    for (std::size_t i = done;; i += kLanes) {
      const auto values = hn::Xor(hn::LoadU(d, first + i), hn::LoadU(d, second + i));
      const auto lane = hn::FindFirstTrue(d, hn::Eq(values, wanted));
      if (lane >= 0) return std::min(i + static_cast<std::size_t>(lane), count);
    }
  }
  return count;
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum::kernels {
namespace {

// The scalar version. It tests 64 bytes at a time with no early exit, which compilers optimize
// well. Its speed matters because the table limit allows the same amount of work with every
// instruction set.
std::size_t scan_pairs_scalar(const std::uint8_t* first, const std::uint8_t* second,
                              std::size_t count, std::uint8_t value) {
  constexpr std::size_t kChunk = 64;
  std::size_t done = 0;
  for (; done + kChunk <= count; done += kChunk) {
    std::uint8_t least = UINT8_MAX;
    for (std::size_t i = 0; i < kChunk; ++i) {
      least =
          std::min(least, static_cast<std::uint8_t>(first[done + i] ^ second[done + i] ^ value));
    }
    if (least == 0) break;
  }
  while (done < count && (first[done] ^ second[done]) != value) ++done;
  return done;
}

}  // namespace

PairScan pair_scan(Simd simd) {
  const PairScan kernel = NIMSUM_KERNEL(simd, scan_pairs);
  return kernel != nullptr ? kernel : scan_pairs_scalar;
}

}  // namespace nimsum::kernels
#endif
