#pragma once

#include <vector>

#include "core/model/game.h"

namespace nimsum {

// As `Game::move_to`, for a target whose piles may be listed in any order. It finds a legal move if
// there is one, and otherwise the smallest change, so that the caller can say which rule it breaks.
bool move_to_any_order(const Game& game, const Position& position, std::vector<Uint128> target,
                       std::vector<Part>& parts);

}  // namespace nimsum
