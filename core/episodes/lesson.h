// A position as text to train a model on.
#pragma once

#include <string>

#include "core/model/game.h"

namespace nimsum {

// A question that stands alone, and gives nothing away. These throw GameError for a script's rule.
std::string prompt_for(const Game& game, const Position& position);
// A worked answer to it.
std::string completion_for(const Game& game, const Position& position);

}  // namespace nimsum
