#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace nimsum {

// A kernel set. `scalar` is the plain code that the others are tested against.
enum class Simd : std::uint8_t { scalar, sse4, avx2, avx512, neon };

std::string_view name_of(Simd simd);

// The sets that this CPU can run, slowest first.
const std::vector<Simd>& available_simd();

inline Simd best_simd() { return available_simd().back(); }

}  // namespace nimsum
