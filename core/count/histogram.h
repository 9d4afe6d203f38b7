#pragma once

#include <map>
#include <optional>

#include "core/generate/range.h"
#include "core/model/game.h"

namespace nimsum {

// How many sizes have each value. It is stored as its steps, so a run of values that are equally
// frequent takes no more room than one value.
class Histogram {
 public:
  // Adds `sizes`, which may be negative, to each value below `end`.
  void add_below(Uint128 end, Int128 sizes);
  void add(Uint128 value, Int128 sizes);

  [[nodiscard]] Int128 at(Uint128 value) const;
  // The arguments of `add_below` that give this histogram.
  [[nodiscard]] const std::map<Uint128, Int128>& steps() const { return steps_; }

 private:
  std::map<Uint128, Int128> steps_;
};

// Of a game that is Nim on the sizes.
Histogram histogram_of_sizes(const Range& sizes);

// Of the values of single heaps under the limit and set of `extras`. Nothing unless their XOR
// decides the game. Throws GameError for a heap that the game cannot reach.
std::optional<Histogram> histogram_of_heaps(const Game& game, const Position& extras,
                                            const Range& sizes);

// The value 0 for each size that loses as the only heap in misere play, and 1 for the others.
// Nothing unless the game has a table of that.
std::optional<Histogram> histogram_of_lone_heaps(const Game& game, const Position& extras,
                                                 const Range& sizes);

}  // namespace nimsum
