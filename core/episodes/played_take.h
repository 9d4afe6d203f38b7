// Replays the moves that a log says were already made, to reach the position that is asked about.
#pragma once

#include "core/model/game.h"

namespace nimsum {

// Removes `take` stones from the position's only pile, and updates its limit if the rule changes
// it. Throws GameError if the move is illegal.
void play_take(const Game& game, Pile take, OwnedPosition& position);

}  // namespace nimsum
