// Vector kernels for the verdicts and winning moves of a run. Each returns false, having
// written nothing, for `Simd::scalar` and for runs that it has no faster way to solve.
#pragma once

#include "core/base/simd.h"
#include "core/model/first_moves.h"
#include "core/model/nim_digest.h"
#include "core/model/run.h"

namespace nimsum::kernels {

// Lanes hold the piles of one game.
bool nim(Simd simd, const Run& run, Play play, RunResults out);
bool staircase(Simd simd, const Run& run, Play play, bool floor, RunResults out);
// In these two, `most` is the rule's own number, or 0 where each game brings a limit.
bool bash(Simd simd, const Run& run, Play play, Pile most, RunResults out);
bool moore(Simd simd, const Run& run, Play play, Pile most, RunResults out);

// Adds up to `most` winning moves of one game, in the order of their piles.
bool list_nim_moves(Simd simd, const Run& run, std::size_t game, Play play, std::size_t most,
                    MoveList& out);

// As the plain `fold_bits`, which Simd::scalar runs.
FoldedBits fold_bits(Simd simd, const Numbers& piles);

// Each lane holds a game.
bool wythoff(Simd simd, const Run& run, Play play, RunResults out);
bool fibonacci(Simd simd, const Run& run, Play play, RunResults out);
bool one_pile_bash(Simd simd, const Run& run, Play play, Pile most, RunResults out);

}  // namespace nimsum::kernels
