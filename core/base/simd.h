#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace nimsum {

// An instruction set that kernels are compiled for. `scalar` selects the non-vector code, which the
// kernels are tested against.
enum class Simd : std::uint8_t { scalar, sse4, avx2, avx512, neon };

std::string_view name_of(Simd simd);

// Returns the instruction sets that this CPU supports, narrowest first.
const std::vector<Simd>& available_simd();

// Returns the widest supported instruction set, which is the default.
Simd best_simd();

}  // namespace nimsum
