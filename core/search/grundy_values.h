// Grundy values for which there is no formula. These functions throw LimitError before searching if
// a position exceeds the search limit. Results are cached and shared by all threads, under a lock.
#pragma once

#include "core/model/game.h"

namespace nimsum {

Pile wythoff_value(Pile first, Pile second, const SolverOptions& solver_options);

Pile fibonacci_value(Pile size, Pile limit, Pile factor, const SolverOptions& solver_options);

// Finds the Grundy value by searching with `Game::each_move`. The order of the game's piles must
// not matter, and its moves must only shrink them.
Pile searched_value(const Game& game, const Position& position,
                    const SolverOptions& solver_options);

// Implements Game::each_move_to_value by trying every move and computing the value that it leaves.
bool try_each_move_to_value(const Game& game, const Position& term, Uint128 value,
                            const MoveSink& emit);

}  // namespace nimsum
