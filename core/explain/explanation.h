// Games in English: their rules, and why a position is won or lost.
//
// A game only describes itself as data (core/games/description.h). `derive` turns that into the
// method that decides a position, the position's own numbers, and the way from those to the move.
// The functions here put such parts together, for people and for training. Any of them may throw
// GameError.
#pragma once

#include <string>

#include "core/explain/wording.h"
#include "core/model/game.h"

namespace nimsum {

inline constexpr std::string_view kNoWords =
    "a script's rule has no prompt and no completion, since nimsum cannot put it into words";

// What a player may do on a turn, in whole sentences. A script's rule has none.
std::string rule_in_words(const Game& game, const Position& position);
// As in "take 2 from pile 1".
std::string move_in_words(const Game& game, Move move, PileNames names = {});

// The verdict and the first winning move, with the reasons for them.
std::string explanation_for(const Game& game, const Position& position, PileNames names = {});

// A question that stands alone, and gives nothing away.
std::string prompt_for(const Game& game, const Position& position);
// The answer to it: the explanation, a check of the move, and the result in a box.
std::string completion_for(const Game& game, const Position& position, PileNames names = {});

}  // namespace nimsum
