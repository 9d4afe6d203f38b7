// The rule that a script defines in `nimsum.options` or `nimsum.moves`.
#pragma once

#include "io/script/hook.h"

namespace nimsum {

struct HookedRule {
  GamePointer game;
  Hook* hook = nullptr;  // the hook that `game` calls and keeps alive
};

HookedRule make_hooked_rule(const Script& script, const GameRequest& request,
                            Hook::AfterLimit after_limit);

}  // namespace nimsum
