#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace nimsum {

// A kernel set. `scalar` is the plain code that the others are tested against.
enum class Simd : std::uint8_t { scalar, sse4, avx2, avx512, neon };

std::string_view name_of(Simd simd);

// The sets that this CPU can run, narrowest first.
const std::vector<Simd>& available_simd();

// The one that is used unless another is asked for.
Simd best_simd();

}  // namespace nimsum
