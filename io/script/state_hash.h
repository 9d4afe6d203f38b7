#pragma once

#include <cstdint>
#include <optional>

#include "io/script/values.h"

namespace nimsum {

// A hash of the globals and of the value on top of the stack, with every table and captured
// variable that they lead to. It is comparable only within one Lua state. It is nothing if they
// lead to a coroutine, whose variables are hidden. For use within `Sandbox::run`.
std::optional<std::uint64_t> hash_of_state(lua_State* state);

}  // namespace nimsum
