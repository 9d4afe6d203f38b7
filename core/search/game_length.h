#pragma once

#include "core/model/game.h"

namespace nimsum {

// The moves by both players until the game ends, when the winner hurries and the loser delays. It
// takes a search, and throws LimitError past the game's search limit. Each thread remembers its own
// searches, but whether a position is answered does not depend on them.
Pile game_length(const GamePointer& game, const Position& position);

}  // namespace nimsum
