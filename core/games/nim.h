// Nim's moves, which Sherlock's game shares.
#pragma once

#include "core/base/fast_path.h"
#include "core/kernels/verdicts.h"
#include "core/model/nim_sum.h"
#include "core/model/solver.h"

namespace nimsum {

template <class T, class Emit>
bool each_nim_move(std::span<const T> piles, Play play, Emit& emit) {
  const NimSum total(play, piles);
  for (std::size_t i = 0; i < piles.size(); ++i) {
    const Pile left = total.losing_value(piles[i]);
    if (left < piles[i] && !emit_part(emit, i, piles[i], left)) return false;
  }
  return true;
}

// Verdicts and first moves by Nim's kernel. Gives false, having done nothing, if there is none.
inline bool solve_as_nim(Simd simd, const Run& run, Play play, Verdict* verdicts, MoveList& out) {
  return count_use(FastPath::first_move_kernel,
                   play == Play::normal && kernels::first_nim_moves(simd, run, verdicts, out));
}

Working nim_working(std::span<const Pile> piles, Play play, Move move);

// Unlike a winning move, this favours no size: every lost position is as likely as any other.
inline void balance_last_pile(std::span<Pile> piles, Play play) {
  if (piles.empty()) return;
  piles.back() = NimSum(play, std::span<const Pile>(piles)).losing_value(piles.back());
}

}  // namespace nimsum
