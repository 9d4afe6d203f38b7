// Reading the values on a Lua stack.
#pragma once

#include <lua.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/model/types.h"

namespace nimsum {

// Lists are read without their metatable, so entries that it supplies would be lost in silence.
inline constexpr std::string_view kListWithMetatable =
    "a list with a metatable; put its entries in a plain table";

bool has_metatable(lua_State* state, int index);

// Of the table on top of the stack. Unlike `#`, it also counts names and entries behind a hole.
lua_Integer count_entries(lua_State* state);

// For a string or a number.
std::string_view text_at(lua_State* state, int index);

// Nothing unless it is a whole number from 0 up.
std::optional<Pile> pile_at(lua_State* state, int index);

// The value as a message shows it.
std::string described(lua_State* state, int index);

// Of the table's keys that are strings and not `known`, the first in alphabetical order. Lua's own
// order would make an error differ from run to run.
std::optional<std::string_view> first_unknown_key(lua_State* state, int table,
                                                  std::span<const std::string_view> known);

// Such as "rule.lua:7", for the innermost function of the script that is running.
std::string current_line(lua_State* state);

}  // namespace nimsum
