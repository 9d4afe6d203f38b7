// Every position of a recipe.
#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

inline constexpr Pile kMostListedPositions = 1'000'000'000;

// With `unique`, piles whose order does not matter count in one order only. Those that break a
// promise count too. At most kLargestPile.
Pile count_positions(const Recipe& recipe, bool unique);
// How many positions a listing may have to try. A promise may have to be asked of every order.
inline Pile count_candidates(const Recipe& recipe, bool unique) {
  return count_positions(recipe, unique && !recipe.promise);
}

// Goes by total, then in dictionary order of the piles, and then through the sets and limits.
class Enumeration {
 public:
  // The recipe outlives this. It gives up once the promise has refused `patience` positions.
  Enumeration(const Recipe& recipe, bool unique, Pile patience = kLargestPile);

  // It lasts until the next call. Null at the end.
  const OwnedPosition* next();
  [[nodiscard]] bool gave_up() const { return patience_ == 0; }

 private:
  using Waiting = std::pair<Uint128, std::vector<Pile>>;  // the total, and the piles

  void wait(std::vector<Pile> piles);
  void wait_with_larger(std::size_t pile);
  bool next_candidate();
  bool next_piles();
  // After the last, these two go back to the first and give false.
  bool next_limit();
  bool next_set();

  const Recipe& recipe_;
  bool rising_;
  std::vector<Waiting> waiting_;  // a heap, with the next one on top
  Pile patience_;
  OwnedPosition drawn_;
  OwnedPosition allowed_;      // the same, in an order that keeps the promise
  std::vector<Pile> members_;  // of its set, without repeats
};

}  // namespace nimsum
