#pragma once

#include <string>

#include "core/games/factories.h"
#include "core/model/heap_rule.h"

namespace nimsum {

// Returns a Game, named `spec`, whose moves are those of `rule`.
GamePointer make_heap_game(std::string spec, HeapRule rule, const GameRequest& request);

// Returns the subtraction game in which each position supplies its own set.
GamePointer make_game_of_sets(std::string spec, const GameRequest& request);

}  // namespace nimsum
