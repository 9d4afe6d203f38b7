// Plans for the flags that describe a set of games to generate or validate, such as --size,
// --pile-count and --layout.
#pragma once

#include "cli/plan/plan.h"
#include "core/generate/recipe.h"

namespace nimsum {

inline constexpr Pile kLargestDrawnSet = 1'000'000;

// Returns the layout and record in which games are written. Throws Error.
GameShape plan_game_shape(const Flags& flags, const Format& format, GamePointer game);
// Returns the ranges that positions are drawn from. Throws Error.
Recipe plan_recipe(const Flags& flags, const Format& format, const GameShape& shape);
// Returns the script's nimsum.valid as a predicate on positions, or an empty function if there is
// none.
PositionConstraint plan_constraint(const Flags& flags, const Game& game);
// Returns a position without piles that holds the values of --limit and --set. Throws Error if the
// game needs one that is missing, or has no use for one that is given. `purpose` is a phrase for
// the message, such as "a table".
OwnedPosition plan_extras(const Flags& flags, const Game& game, std::string_view purpose);

inline constexpr Pile kProbedSize = 3;
// Returns whether the game can solve a position of `piles` piles, each of size kProbedSize, without
// an error. A script does not declare how many piles it expects, so the only way to know is to try.
bool runs_with_pile_count(const Game& game, Pile piles, const OwnedPosition& extras);
// Returns whether the game runs with this limit and set on either one pile or two.
inline bool runs_with(const Game& game, const OwnedPosition& extras) {
  return runs_with_pile_count(game, 1, extras) || runs_with_pile_count(game, 2, extras);
}

// Reads a fraction from a flag such as `--losing 0.5`, and returns that fraction of `count`,
// rounded.
std::optional<Pile> read_share(const Flags& flags, Flag flag, Pile count);

}  // namespace nimsum
