#pragma once

#include <algorithm>
#include <cstdint>

namespace rival {

// Wythoff's test in exact integers and without a branch, for piles below 2^62.
inline bool wythoff_wins(std::uint64_t first, std::uint64_t second) {
  const std::uint64_t low = std::min(first, second);
  const std::uint64_t high = std::max(first, second);
  const __uint128_t excess = __uint128_t{high - low} * high - __uint128_t{low} * low;
  return (static_cast<int>(3 * low < high) | static_cast<int>(excess > 3 * low - high)) != 0;
}

}  // namespace rival
