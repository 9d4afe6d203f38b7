// The inner loop of a Grundy table: looking for a split that has a given value.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/base/simd.h"

namespace nimsum::kernels {

// The least i with first[i] ^ second[i] == value, or `count` if there is none below that. Both
// arrays are followed by kPadding readable bytes.
using PairScan = std::size_t (*)(const std::uint8_t* first, const std::uint8_t* second,
                                 std::size_t count, std::uint8_t value);

PairScan pair_scan(Simd simd);

}  // namespace nimsum::kernels
