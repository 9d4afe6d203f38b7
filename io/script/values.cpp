#include "io/script/values.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {

bool has_metatable(lua_State* state, int index) {
  if (lua_getmetatable(state, index) == 0) return false;
  lua_pop(state, 1);
  return true;
}

lua_Integer count_entries(lua_State* state) {
  lua_Integer count = 0;
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) ++count;
  return count;
}

std::string_view text_at(lua_State* state, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(state, index, &size);
  return {text, size};
}

// A float of 2^53 or more is rejected, because it may have been rounded.
std::optional<Pile> pile_at(lua_State* state, int index) {
  constexpr lua_Integer kLargestExactFloat = lua_Integer{1} << 53;
  int whole = 0;
  const lua_Integer number =
      lua_type(state, index) == LUA_TNUMBER ? lua_tointegerx(state, index, &whole) : 0;
  if (whole == 0 || number < 0 ||
      (number >= kLargestExactFloat && lua_isinteger(state, index) == 0))
    return std::nullopt;
  return static_cast<Pile>(number);
}

std::string described(lua_State* state, int index) {
  const int type = lua_type(state, index);
  if (lua_isinteger(state, index) != 0) return str::format("{}", lua_tointeger(state, index));
  if (type == LUA_TNUMBER) return str::format("{}", lua_tonumber(state, index));
  if (type == LUA_TSTRING) return str::format("the string {}", quote(text_at(state, index)));
  return type <= LUA_TNIL ? "nil" : str::format("a {}", lua_typename(state, type));
}

std::optional<std::string_view> first_unknown_key(lua_State* state, int table,
                                                  std::span<const std::string_view> known) {
  std::optional<std::string_view> first;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) != LUA_TSTRING) continue;
    const std::string_view key = text_at(state, -2);
    if (std::ranges::count(known, key) == 0) first = std::min(key, first.value_or(key));
  }
  return first;
}

std::string current_line(lua_State* state) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
    lua_getinfo(state, "Sl", &frame);
    if (frame.currentline > 0) break;
  }
  return str::format("{}:{}", frame.short_src, frame.currentline);
}

}  // namespace nimsum
