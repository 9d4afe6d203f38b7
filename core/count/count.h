// Counting the lost and the won positions within ranges.
//
// Where the XOR of the heaps' values decides a game, no position is looked at. histogram.h counts
// the sizes that have each value, spectrum.h takes the Walsh-Hadamard transform of that, and the
// mean of its powers is the number of lost positions. Any other game is listed (listing.h).
#pragma once

#include <gmpxx.h>

#include <functional>

#include "core/generate/recipe.h"

namespace nimsum {

inline constexpr std::uint64_t kMostCountDigits = 1'000'000;

// The positions are those that an Enumeration of the recipe lists.
struct CountRequest {
  Recipe recipe;         // without ranges of limits or sets
  OwnedPosition extras;  // the one limit and set
  bool unique = false;
  Pile modulus = 0;  // 0 for exact counts
  // Told now and then how far a listing has come.
  std::function<void(Pile done, Pile total)> on_progress;
};

struct Counts {
  mpz_class lost;
  mpz_class won;
};

// Throws GameError past a limit.
Counts count_verdicts(const CountRequest& request);

}  // namespace nimsum
