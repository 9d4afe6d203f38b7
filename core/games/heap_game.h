#pragma once

#include <string>

#include "core/games/factories.h"
#include "core/model/heap_rule.h"

namespace nimsum {

// What a player may do with a set that comes with a position, in words.
using SetInWords = std::string (*)(std::span<const Pile> set);

// The Game for any HeapRule.
GamePointer make_heap_game(std::string spec, HeapRule rule, std::string in_words,
                           const GameRequest& request);

// The subtraction game whose set comes with each position.
GamePointer make_game_of_sets(std::string spec, SetInWords in_words, const GameRequest& request);

}  // namespace nimsum
