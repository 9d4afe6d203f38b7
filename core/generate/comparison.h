// Tests a script's formula against its rule, starting with the smallest positions.
#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// The result of comparing a formula with its rule.
struct Agreement {
  // How far the comparison got for one number of piles.
  struct Reach {
    Pile piles = 0;
    // Every position with fewer stones than this was tried. Unset if all positions were tried.
    std::optional<Uint128> stones;
  };

  std::optional<OwnedPosition> counterexample;  // the smallest found, by total stones
  Pile positions = 0;
  Pile compared = 0;           // the positions that met the constraint
  std::vector<Reach> reaches;  // one for each number of piles that was tried
  Pile extras = 0;             // the number of limits or sets that were tried
  bool whole = false;          // every position of the recipe was tried
  std::string limit_met;       // the error message, if the rule exceeded a limit
};

// Compares `formula` with the recipe's game for as long as `should_continue` returns true. It
// compares Grundy values if the formula has them, and otherwise verdicts. Throws GameError if
// either game has an error.
Agreement compare(const Game& formula, const Recipe& recipe,
                  const std::function<bool()>& should_continue);

// Returns the number to compare: the Grundy value in `game`, or, if `formula` has only verdicts, 1
// for a win and 0 for a loss.
inline Uint128 compared_value(const Game& game, const Game& formula, const Position& position) {
  return formula.capabilities().grundy ? game.grundy(position)
                                       : static_cast<Uint128>(game.wins(position));
}

}  // namespace nimsum
