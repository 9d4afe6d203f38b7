#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// How far a formula has been found to agree with its rule.
struct Agreement {
  struct Reach {
    Pile piles = 0;
    std::optional<Uint128> stones;  // it holds below this total; nothing if it holds for all
  };

  std::optional<OwnedPosition> counterexample;  // the one with the fewest stones
  Pile positions = 0;
  Pile compared = 0;           // those of them that keep the promise
  std::vector<Reach> reaches;  // for each number of piles that was tried
  Pile extras = 0;             // the limits or sets that those were tried with
  bool whole = false;          // every position of the recipe was tried
  std::string limit_met;       // the error, if the rule passed a limit
};

// Compares Grundy values, or else verdicts, for as long as `goes_on` says so. The recipe's game is
// the rule. Throws GameError for a mistake in either.
Agreement compare(const Game& formula, const Recipe& recipe, const std::function<bool()>& goes_on);

// What is compared: the game's Grundy value, or 1 for a win if the formula has no values.
inline Uint128 compared_value(const Game& game, const Game& formula, const Position& position) {
  return formula.capabilities().grundy ? game.grundy(position)
                                       : static_cast<Uint128>(game.wins(position));
}

}  // namespace nimsum
