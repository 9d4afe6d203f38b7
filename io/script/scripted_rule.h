// The rule that a script gives in `options` or `moves`.
#pragma once

#include "io/script/hook.h"

namespace nimsum {

struct HookedRule {
  GamePointer game;
  Hook* hook = nullptr;  // which the game asks, and keeps alive
};

HookedRule make_hooked_rule(const Script& script, const GameRequest& request,
                            Hook::AfterLimit after_limit);

}  // namespace nimsum
