#pragma once

#include <cstddef>
#include <span>

namespace nimsum {

// Turns the count of each key into, for each mask, the keys with an even number of bits under it
// less those with an odd number. The size is a power of two.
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
