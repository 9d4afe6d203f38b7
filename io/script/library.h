// The part of Lua's standard library that a script gets.
#pragma once

#include "io/script/sandbox.h"

namespace nimsum {

// Opens the base library, `string`, `table` and `math`, without what reaches outside the state.
// Functions that depend on addresses or the clock are replaced, so that a script does the same on
// every run, and so are those with which it could escape a limit.
void open_libraries(Sandbox& sandbox, lua_State* state);

}  // namespace nimsum
