// Counts and lists all the positions of a Recipe.
#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

inline constexpr Pile kMostListedPositions = 1'000'000'000;

// Counts the recipe's positions, including those that violate its constraint. With `unique`,
// permutations count once if the order of piles does not matter. Saturates at kLargestPile.
Pile count_positions(const Recipe& recipe, bool unique);
// Returns how many positions an enumeration may have to try. With a constraint, that includes every
// permutation of the piles.
inline Pile count_candidates(const Recipe& recipe, bool unique) {
  return count_positions(recipe, unique && !recipe.constraint);
}

// Lists a recipe's positions by total stones, then by piles in lexicographic order, then by set and
// limit.
class Enumeration {
 public:
  // `recipe` must outlive this object. The enumeration gives up once the constraint has rejected
  // `most_rejections` positions.
  Enumeration(const Recipe& recipe, bool unique, Pile most_rejections = kLargestPile);

  // Returns the next position, which is valid until the next call, or null at the end.
  const OwnedPosition* next();
  [[nodiscard]] bool gave_up() const { return rejections_left_ == 0; }

 private:
  using QueuedPiles = std::pair<Uint128, std::vector<Pile>>;  // the total, and the piles

  void enqueue(std::vector<Pile> piles);
  void enqueue_with_larger(std::size_t pile);
  bool next_candidate();
  bool next_piles();
  // Each of these advances by one. After the last limit or set, it wraps around and returns false.
  bool next_limit();
  bool next_set();

  const Recipe& recipe_;
  bool rising_;
  std::vector<QueuedPiles> queue_;  // a min-heap of the pile lists to come
  Pile rejections_left_;
  OwnedPosition drawn_;
  OwnedPosition allowed_;      // `drawn_`, permuted to meet the constraint
  std::vector<Pile> members_;  // the distinct members of the current set
};

}  // namespace nimsum
