// Vector kernels for the verdicts of a run. Each returns false, having written nothing, for
// `Simd::scalar` and for runs that it has no faster way to solve.
#pragma once

#include "core/base/simd.h"
#include "core/model/move_list.h"
#include "core/model/nim_digest.h"
#include "core/model/run.h"

namespace nimsum::kernels {

// Lanes hold the piles of one game.
bool nim(Simd simd, const Run& run, Play play, Verdict* verdicts);
bool staircase(Simd simd, const Run& run, Play play, bool floor, Verdict* verdicts);
// In these two, `most` is the rule's own number, or 0 where each game brings a limit.
bool bash(Simd simd, const Run& run, Play play, Pile most, Verdict* verdicts);
bool moore(Simd simd, const Run& run, Play play, Pile most, Verdict* verdicts);

// The verdict and first winning move of each game as normal Nim, from one sum of its piles.
bool first_nim_moves(Simd simd, const Run& run, Verdict* verdicts, MoveList& moves);

// As the plain `fold_bits`, which Simd::scalar runs.
FoldedBits fold_bits(Simd simd, const Numbers& piles);

// Each lane holds a game.
bool wythoff(Simd simd, const Run& run, Play play, Verdict* verdicts);
bool fibonacci(Simd simd, const Run& run, Play play, Verdict* verdicts);
bool one_pile_bash(Simd simd, const Run& run, Play play, Pile most, Verdict* verdicts);

}  // namespace nimsum::kernels
