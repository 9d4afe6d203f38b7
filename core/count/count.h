// This folder counts the lost and won positions within given ranges. Call `count_verdicts`.
//
// If the XOR of the heaps' values decides the game, no position is enumerated: histogram.h counts
// the pile sizes that have each value, spectrum.h takes the Walsh-Hadamard transform of that
// histogram, and the number of lost positions with k piles is the mean k-th power of the
// transform's coefficients. For any other game, listing.h solves every position.
#pragma once

#include <gmpxx.h>

#include <functional>

#include "core/generate/recipe.h"

namespace nimsum {

inline constexpr std::uint64_t kMostCountDigits = 1'000'000;

// Describes the positions to count, which are those that an Enumeration of the recipe lists.
struct CountRequest {
  Recipe recipe;         // must have no range of limits or sets
  OwnedPosition extras;  // the limit and set that all positions share
  bool unique = false;
  Pile modulus = 0;  // 0 for exact counts
  // Called periodically with the progress, if the positions have to be enumerated.
  std::function<void(Pile done, Pile total)> on_progress;
};

struct Counts {
  mpz_class lost;
  mpz_class won;
};

// Throws GameError if the count would exceed a limit on work or size.
Counts count_verdicts(const CountRequest& request);

}  // namespace nimsum
