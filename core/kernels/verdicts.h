// core/kernels holds the SIMD versions of the solvers, written with Highway and selected at run
// time (targets.h). This header declares the kernels that compute verdicts and winning moves for a
// run of games. They either spread one game's piles across the vector lanes (pile_lanes.cpp,
// moore_lanes.cpp) or put one game in each lane (game_lanes.cpp, wythoff_lanes.cpp).
//
// A kernel that returns bool returns false, having written nothing, for `Simd::scalar` and for runs
// that it does not support. The caller then uses the scalar solver in core/games.
#pragma once

#include "core/base/simd.h"
#include "core/model/first_moves.h"
#include "core/model/nim_digest.h"
#include "core/model/run.h"

namespace nimsum::kernels {

// These kernels spread the piles of one game across the lanes.
bool nim(Simd simd, const Run& run, Play play, RunResults out);
bool staircase(Simd simd, const Run& run, Play play, bool floor, RunResults out);
// `most` is the M of bash:M or the K of moore:K, or 0 if each game supplies it as its limit.
bool bash(Simd simd, const Run& run, Play play, Pile most, RunResults out);
bool moore(Simd simd, const Run& run, Play play, Pile most, RunResults out);

// Appends up to `most` winning moves of one game, ordered by pile.
bool list_nim_moves(Simd simd, const Run& run, std::size_t game, Play play, std::size_t most,
                    MoveList& out);

// A vectorized `nimsum::fold_bits`. Falls back on that function for Simd::scalar.
FoldedBits fold_bits(Simd simd, const Numbers& piles);

// These kernels put one game in each lane.
bool wythoff(Simd simd, const Run& run, Play play, RunResults out);
bool fibonacci(Simd simd, const Run& run, Play play, RunResults out);
bool one_pile_bash(Simd simd, const Run& run, Play play, Pile most, RunResults out);

}  // namespace nimsum::kernels
