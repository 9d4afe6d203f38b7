// This folder puts games into English: their rules, and why a position is won or lost.
//
// A game describes itself only as data (core/games/description.h). `derive` (derivation.h) turns
// that into three texts: the solving method, its application to the position, and the choice of
// move. valuation.h explains the values of heaps, and wording.h formats numbers and lists. The
// functions here assemble those texts for readers and for training data. Any of them may throw
// GameError.
#pragma once

#include <string>

#include "core/explain/wording.h"
#include "core/model/game.h"

namespace nimsum {

inline constexpr std::string_view kNoWords =
    "a script's rule has no prompt and no completion, since nimsum cannot put it into words";

// Describes what a player may do on a turn, in whole sentences. Throws for a script's rule.
std::string rule_in_words(const Game& game, const Position& position);
// Returns a phrase such as "take 2 from pile 1".
std::string move_in_words(const Game& game, Move move, PileNames names = {});

// Returns the verdict and the first winning move, with the reasons for them.
std::string explanation_for(const Game& game, const Position& position, PileNames names = {});

// Returns a self-contained question about the position, which does not reveal the answer.
std::string prompt_for(const Game& game, const Position& position);
// Returns the ideal answer to `prompt_for`: the explanation, a check of the move, and the result in
// a LaTeX box.
std::string completion_for(const Game& game, const Position& position, PileNames names = {});

}  // namespace nimsum
