// The flags that say which games to make.
#pragma once

#include "cli/plan/plan.h"
#include "core/generate/recipe.h"

namespace nimsum {

inline constexpr Pile kLargestDrawnSet = 1'000'000;

// These throw Error.
GameShape plan_game_shape(const Flags& flags, const Format& format, GamePointer game);
Recipe plan_recipe(const Flags& flags, const Format& format, const GameShape& shape);
// The script's nimsum.valid, if it has one.
Promise plan_promise(const Flags& flags, const Game& game);
// The one limit and set of --limit and --set. `purpose` is as in "a table".
OwnedPosition plan_extras(const Flags& flags, const Game& game, std::string_view purpose);

inline constexpr Pile kProbedSize = 3;
// A script does not say how many piles it is for. This tells whether it runs on so many.
bool is_written_for(const Game& game, Pile piles, const OwnedPosition& extras);
// The same for one pile or two.
inline bool runs_with(const Game& game, const OwnedPosition& extras) {
  return is_written_for(game, 1, extras) || is_written_for(game, 2, extras);
}

// So many of `count` as a flag such as --losing says.
std::optional<Pile> read_share(const Flags& flags, Flag flag, Pile count);

}  // namespace nimsum
