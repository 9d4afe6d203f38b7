#pragma once

#include "core/model/game.h"

namespace nimsum {

// Returns the number of moves, by both players, until the game ends if the winner hurries and the
// loser delays. Throws LimitError if the search exceeds the game's search limit. Each thread has
// its own memo, but whether a position is within the limit does not depend on that memo.
Pile game_length(const GamePointer& game, const Position& position);

}  // namespace nimsum
