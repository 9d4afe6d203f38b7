// Nim's move logic, shared with Sherlock's game.
#pragma once

#include <algorithm>
#include <bit>

#include "core/model/nim_sum.h"
#include "core/model/solver.h"

namespace nimsum {

// Emits the winning Nim moves. About half of all piles have one, so a branch on each pile would be
// unpredictable. Instead, those piles are first collected in a bit mask, 64 at a time.
template <class T, class Emit>
bool each_nim_move(std::span<const T> piles, Play play, Emit& emit) {
  const NimSum total(play, piles);
  for (std::size_t first = 0; first < piles.size(); first += 64) {
    std::uint64_t winning = 0;
    for (std::size_t i = std::min(first + 64, piles.size()); i-- > first;)
      winning = 2 * winning + (total.losing_value(piles[i]) < piles[i] ? 1 : 0);
    for (; winning != 0; winning &= winning - 1) {
      const std::size_t i = first + std::countr_zero(winning);
      if (!emit_part(emit, i, piles[i], total.losing_value(piles[i]))) return false;
    }
  }
  return true;
}

// Sets the last pile to the size that makes the position lost. Unlike playing a winning move, this
// has no bias towards small piles: every lost position is equally likely.
inline void balance_last_pile(std::span<Pile> piles, Play play) {
  if (piles.empty()) return;
  piles.back() = NimSum(play, std::span<const Pile>(piles)).losing_value(piles.back());
}

}  // namespace nimsum
