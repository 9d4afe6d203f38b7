#pragma once

#include <vector>

#include "core/model/game.h"

namespace nimsum {

// Like `Game::move_to`, but the piles of `target` may be in any order. Finds a legal move if there
// is one, and otherwise the smallest change, so that the caller can report which rule it breaks.
// Returns false if it finds neither.
bool move_to_any_order(const Game& game, const Position& position, std::vector<Uint128> target,
                       std::vector<Part>& parts);

}  // namespace nimsum
