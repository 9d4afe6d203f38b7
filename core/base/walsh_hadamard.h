#pragma once

#include <cstddef>
#include <span>

namespace nimsum {

// The in-place Walsh-Hadamard transform. On entry, counts[key] is the number of items with that
// key. On return, counts[mask] is the number of items for which popcount(key & mask) is even, minus
// the number for which it is odd. The size must be a power of two.
template <class Count>
void walsh_hadamard(std::span<Count> counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if ((i & bit) != 0) continue;
      const Count with_bit = counts[i | bit];
      counts[i | bit] = counts[i] - with_bit;
      counts[i] += with_bit;
    }
  }
}

}  // namespace nimsum
