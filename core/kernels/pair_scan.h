// The inner loop of computing a Grundy table: searching for a split with a given Grundy value.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/base/simd.h"

namespace nimsum::kernels {

// Returns the smallest i < `count` with (first[i] ^ second[i]) == value, or `count` if there is
// none. Both arrays must be followed by kPadding readable bytes.
using PairScan = std::size_t (*)(const std::uint8_t* first, const std::uint8_t* second,
                                 std::size_t count, std::uint8_t value);

PairScan pair_scan(Simd simd);

}  // namespace nimsum::kernels
