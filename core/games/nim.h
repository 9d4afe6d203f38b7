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

// Adds the first moves of a run by Nim's kernel. Games for which `like_nim(game)` is false are left
// to `fall_back(game)`. Gives false, having added nothing, if there is no kernel.
template <class LikeNim, class FallBack>
bool add_first_nim_moves(Simd simd, const Run& run, Play play, MoveList& out, LikeNim like_nim,
                         FallBack fall_back) {
  thread_local Buffer<Part> parts;
  parts.resize(run.games);
  const Part* part = parts.data();
  if (play == Play::misere || !kernels::first_nim_moves(simd, run, parts.data())) return false;
  took(FastPath::first_move_kernel);
  for (std::size_t game = 0; game < run.games; ++game) {
    like_nim(game) ? out.add_unless_nothing_taken(part[game]) : fall_back(game);
  }
  return true;
}

// Unlike a winning move, this favours no size: every lost position is as likely as any other.
inline void balance_last_pile(std::span<Pile> piles, Play play) {
  if (piles.empty()) return;
  piles.back() = NimSum(play, std::span<const Pile>(piles)).losing_value(piles.back());
}

}  // namespace nimsum
