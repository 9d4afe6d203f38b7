// Grundy values that no formula gives. These throw LimitError at once for a position past the
// search limit. Threads take turns, and share what each has found.
#pragma once

#include "core/model/game.h"

namespace nimsum {

Pile wythoff_value(Pile first, Pile second, const SolverOptions& engine);

Pile fibonacci_value(Pile size, Pile limit, Pile factor, const SolverOptions& engine);

// From `each_move`, for a game whose piles have no order and only shrink.
Pile searched_value(const Game& game, const Position& position, const SolverOptions& engine);

// Game::each_move_worth, by the value that each move leaves.
bool try_each_move_worth(const Game& game, const Position& term, Uint128 value,
                         const MoveSink& emit);

}  // namespace nimsum
