#pragma once

#include "core/model/game.h"

namespace nimsum {

// The Grundy values of single heaps. The game must outlive this.
class HeapValues {
 public:
  // Throws GameError unless the game is a sum of heaps with one fixed rule, in normal play.
  explicit HeapValues(const Game& game);

  // Throws GameError past the table limit. If a heap has an answer so has every smaller one, and
  // asking for the largest first does all the work at once.
  [[nodiscard]] Wide at(Pile heap) const;

  // Looks no further than `last_heap` or the table limit. Throws GameError for a game that is
  // known to have no period.
  [[nodiscard]] PeriodSearch find_period(Pile last_heap = kLargestPile) const;

 private:
  const Game& game_;
};

}  // namespace nimsum
