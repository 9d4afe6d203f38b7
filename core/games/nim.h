// Nim's moves, which Sherlock's game shares.
#pragma once

#include <algorithm>
#include <bit>

#include "core/model/nim_sum.h"
#include "core/model/solver.h"

namespace nimsum {

// About half of all piles have a winning move, which no branch could predict. So they are first
// marked in a mask.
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

// Unlike a winning move, this favours no size: every lost position is as likely as any other.
inline void balance_last_pile(std::span<Pile> piles, Play play) {
  if (piles.empty()) return;
  piles.back() = NimSum(play, std::span<const Pile>(piles)).losing_value(piles.back());
}

}  // namespace nimsum
