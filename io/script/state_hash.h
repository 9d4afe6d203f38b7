#pragma once

#include <cstdint>
#include <optional>

#include "io/script/values.h"

namespace nimsum {

// Hashes the globals and the value on top of the stack, with every table and upvalue reachable from
// them. Hashes are comparable only within one Lua state. Returns nullopt if a coroutine is
// reachable, since its variables are hidden. Must be called inside `Sandbox::run`.
std::optional<std::uint64_t> hash_of_state(lua_State* state);

}  // namespace nimsum
