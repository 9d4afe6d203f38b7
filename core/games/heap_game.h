#pragma once

#include <string>

#include "core/games/factories.h"
#include "core/model/heap_rule.h"

namespace nimsum {

// The Game for any HeapRule.
GamePointer make_heap_game(std::string spec, HeapRule rule, const GameRequest& request);

// The subtraction game whose set comes with each position.
GamePointer make_game_of_sets(std::string spec, const GameRequest& request);

}  // namespace nimsum
