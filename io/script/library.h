// The part of Lua's standard library that a script gets.
#pragma once

#include "io/script/sandbox.h"

namespace nimsum {

// Opens the base library, `string`, `table` and `math`, without the functions that reach outside
// the Lua state. Functions that depend on addresses or the clock are replaced, so that a script is
// deterministic. Functions that would let a script evade a limit are replaced too.
void open_libraries(Sandbox& sandbox, lua_State* state);

}  // namespace nimsum
