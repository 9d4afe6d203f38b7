// Every position of a recipe.
#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// With `unique`, piles whose order does not matter come in rising order only. At most kLargestPile.
Pile count_positions(const Recipe& recipe, bool unique);

// Goes by total, then in dictionary order of the piles, and then through the sets and limits.
class Enumeration {
 public:
  // The recipe outlives this.
  Enumeration(const Recipe& recipe, bool unique);

  // It lasts until the next call. Null at the end.
  const OwnedPosition* next();

 private:
  using Waiting = std::pair<Wide, std::vector<Pile>>;  // the total, and the piles

  void wait(std::vector<Pile> piles);
  void wait_with_larger(std::size_t pile);
  bool next_piles();
  // After the last, these two go back to the first and give false.
  bool next_limit();
  bool next_set();

  const Recipe& recipe_;
  bool rising_;
  std::vector<Waiting> waiting_;  // a heap, with the next one on top
  OwnedPosition drawn_;
  std::vector<Pile> members_;  // of its set, without repeats
};

}  // namespace nimsum
