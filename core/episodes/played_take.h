// Replays the moves that a log says were already made, to reach the position that is asked about.
#pragma once

#include <string>

#include "core/model/game.h"

namespace nimsum {

// Removes `take` stones from the position's only pile, and updates its limit if the rule changes
// it. Returns why the move is illegal, or an empty string once it is made. A script's rule may
// throw GameError.
[[nodiscard]] std::string play_take(const Game& game, Pile take, OwnedPosition& position);

}  // namespace nimsum
