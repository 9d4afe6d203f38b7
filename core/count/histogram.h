#pragma once

#include <map>
#include <optional>

#include "core/generate/range.h"
#include "core/model/game.h"

namespace nimsum {

// Counts how many pile sizes have each Grundy value. Only the differences between neighbouring
// counts are stored, so a range of equally frequent values needs no more memory than one value.
class Histogram {
 public:
  // Adds `sizes`, which may be negative, to the count of each value below `end`.
  void add_below(Uint128 end, Int128 sizes);
  void add(Uint128 value, Int128 sizes);

  [[nodiscard]] Int128 at(Uint128 value) const;
  // Returns the (end, sizes) pairs from which `add_below` would rebuild this histogram.
  [[nodiscard]] const std::map<Uint128, Int128>& steps() const { return steps_; }

 private:
  std::map<Uint128, Int128> steps_;
};

// Returns the histogram for Nim, where a pile's value is its size.
Histogram histogram_of_sizes(const Range& sizes);

// Returns the histogram of the values of single heaps, for the limit and set in `extras`. Returns
// nullopt unless the XOR of those values decides the game. Throws GameError if a heap is too large
// to evaluate.
std::optional<Histogram> histogram_of_heaps(const Game& game, const Position& extras,
                                            const Range& sizes);

// Returns a histogram for misere play of a single heap, in which a losing size has the value 0 and
// a winning size 1. Returns nullopt unless the game has a table of those outcomes.
std::optional<Histogram> histogram_of_lone_heaps(const Game& game, const Position& extras,
                                                 const Range& sizes);

}  // namespace nimsum
