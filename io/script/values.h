// Reading the values on a Lua stack.
#pragma once

#include <lua.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/model/types.h"

namespace nimsum {

// The error for a list with a metatable. Lists are read with raw access, so any entries that the
// metatable supplies would be silently lost.
inline constexpr std::string_view kListWithMetatable =
    "a list with a metatable; put its entries in a plain table";

bool has_metatable(lua_State* state, int index);

// Counts the entries of the table on top of the stack. Unlike Lua's `#`, it includes named keys and
// entries after a hole.
lua_Integer count_entries(lua_State* state);

// Returns the text of the value at `index`, which must be a string or a number.
std::string_view text_at(lua_State* state, int index);

// Returns the value at `index` if it is a non-negative whole number, and nullopt otherwise.
std::optional<Pile> pile_at(lua_State* state, int index);

// Describes the value at `index` for an error message, such as "the string 'x'" or "a table".
std::string described(lua_State* state, int index);

// Returns the table's alphabetically first string key that is not in `known`. Lua's own iteration
// order would make the error message vary between runs.
std::optional<std::string_view> first_unknown_key(lua_State* state, int table,
                                                  std::span<const std::string_view> known);

// Returns the file and line, such as "rule.lua:7", of the innermost running function of the script.
std::string current_line(lua_State* state);

}  // namespace nimsum
