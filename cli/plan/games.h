// The flags that say which games to make.
#pragma once

#include "cli/plan/plan.h"
#include "core/generate/recipe.h"

namespace nimsum {

// Throws Error if games are to be written as text, and only a script knows its shape.
void check_shape_is_known(const Flags& flags, const Format& format);

// These throw Error.
GameShape plan_game_shape(const Flags& flags, const Format& format, GamePointer game);
Recipe plan_recipe(const Flags& flags, const Format& format, const GameShape& shape);

// So many of `count` as a flag such as --losing says.
std::optional<Pile> read_share(const Flags& flags, Flag flag, Pile count);

}  // namespace nimsum
