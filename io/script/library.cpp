#include "io/script/library.h"

#include <algorithm>
#include <variant>

namespace nimsum {
namespace {

// A table key with a deterministic order: numbers, then strings, then booleans. Lua's own order
// follows hashes, which differ between runs. A long double holds Lua's integers and floats exactly.
using TableKey = std::variant<long double, std::string_view, bool>;

TableKey key_at(lua_State* state, int index) {
  const int type = lua_type(state, index);
  if (type == LUA_TSTRING) return text_at(state, index);
  if (type == LUA_TBOOLEAN) return lua_toboolean(state, index) != 0;
  if (type != LUA_TNUMBER) {
    luaL_error(state,
               "a key that is a table or a function has no order that is the same on every run; "
               "keep such keys in a list");
  }
  return lua_isinteger(state, index) != 0 ? static_cast<long double>(lua_tointeger(state, index))
                                          : static_cast<long double>(lua_tonumber(state, index));
}

// Pushes a sorted list of the keys of the table that is the first argument.
void push_sorted_keys(lua_State* state) {
  std::vector<std::pair<TableKey, lua_Integer>> keys;
  lua_newtable(state);
  const int unsorted = lua_gettop(state);
  for (lua_pushnil(state); lua_next(state, 1) != 0;) {
    lua_copy(state, -2, -1);
    keys.emplace_back(key_at(state, -1), std::ssize(keys) + 1);
    lua_rawseti(state, unsorted, keys.back().second);
  }
  std::ranges::sort(keys);
  lua_createtable(state, static_cast<int>(keys.size()), 0);
  for (lua_Integer rank = 0; const auto& [key, index] : keys) {
    lua_rawgeti(state, unsorted, index);
    lua_rawseti(state, -2, ++rank);
  }
  lua_remove(state, unsorted);
}

// Returns the index of the first key greater than the second argument, in the sorted list on top of
// the stack.
lua_Integer index_after(lua_State* state) {
  const TableKey after = key_at(state, 2);
  lua_Integer low = 1;
  for (auto high = static_cast<lua_Integer>(lua_rawlen(state, -1)) + 1; low < high;
       lua_pop(state, 1)) {
    const lua_Integer middle = (low + high) / 2;
    lua_rawgeti(state, -1, middle);
    if (after < key_at(state, -1)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

// The registry key of a weak table that caches the sorted keys of each table being iterated over.
constexpr const char* kSortedKeys = "sorted keys";

// Replaces Lua's `next`, and sorts the keys when an iteration starts. As in Lua, the loop may clear
// entries but must not add any.
int sorted_next(Sandbox& sandbox, lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 2);
  const bool at_start = lua_isnil(state, 2);
  lua_getfield(state, LUA_REGISTRYINDEX, kSortedKeys);
  const auto cache_top = [state] {
    lua_pushvalue(state, 1);
    lua_pushvalue(state, -2);
    lua_rawset(state, 3);
  };
  lua_pushvalue(state, 1);
  if (lua_rawget(state, 3) == LUA_TNIL || at_start) {
    push_sorted_keys(state);
    sandbox.spend(lua_rawlen(state, -1));
    cache_top();
  }
  for (lua_Integer rank = at_start ? 1 : index_after(state);
       lua_rawgeti(state, -1, rank) != LUA_TNIL; ++rank) {
    lua_pushvalue(state, -1);
    if (lua_rawget(state, 1) != LUA_TNIL) return 2;
    lua_pop(state, 2);
  }
  cache_top();  // The top is nil at the end of the loop, so this drops the sorted keys.
  return 1;
}

// Replaces Lua's `pairs`, which would return the original `next`. The upvalue is `sorted_next`.
int sorted_pairs(lua_State* state) {
  lua_settop(state, 1);
  if (luaL_getmetafield(state, 1, "__pairs") != LUA_TNIL) {
    lua_insert(state, 1);
    lua_call(state, 1, 3);
    return 3;
  }
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_insert(state, 1);
  lua_pushnil(state);
  return 3;
}

// Unlike std::stable_sort, this stays in bounds even if `less` is not a strict weak ordering.
template <class Less>
void merge_sort(std::span<lua_Integer> list, std::vector<lua_Integer>& scratch, Less less) {
  if (list.size() < 2) return;
  const auto left = list.first(list.size() / 2);
  const auto right = list.subspan(left.size());
  merge_sort(left, scratch, less);
  merge_sort(right, scratch, less);
  const auto end =
      std::merge(left.begin(), left.end(), right.begin(), right.end(), scratch.begin(), less);
  std::copy(scratch.begin(), end, list.begin());
}

// Replaces `table.sort` with a stable sort. Lua's version picks pivots using the clock, so the
// order of equal entries would vary between runs.
int stable_sort(lua_State* state) {
  lua_settop(state, 2);
  luaL_checktype(state, 1, LUA_TTABLE);
  const bool has_comparator = !lua_isnil(state, 2);
  if (has_comparator) luaL_checktype(state, 2, LUA_TFUNCTION);
  std::vector<lua_Integer> order;
  lua_newtable(state);
  for (lua_Integer i = 1, count = luaL_len(state, 1); i <= count; ++i) {
    luaL_argcheck(state, lua_geti(state, 1, i) != LUA_TNIL, 1, "the list has a hole");
    lua_rawseti(state, 3, i);
    order.push_back(i);
  }
  std::vector<lua_Integer> scratch(order.size());
  merge_sort(order, scratch, [=](lua_Integer a, lua_Integer b) {
    if (has_comparator) lua_pushvalue(state, 2);
    lua_rawgeti(state, 3, a);
    lua_rawgeti(state, 3, b);
    if (has_comparator) lua_call(state, 2, 1);
    const int less =
        has_comparator ? lua_toboolean(state, -1) : lua_compare(state, -2, -1, LUA_OPLT);
    lua_settop(state, 3);
    return less != 0;
  });
  for (lua_Integer rank = 0; const lua_Integer index : order) {
    lua_rawgeti(state, 3, index);
    lua_seti(state, 1, ++rank);
  }
  return 0;
}

// The continuation of `pcall` and `xpcall`. It runs the error handler after the stack has unwound,
// because Lua would not count the handler's steps if it ran earlier.
int finish_pcall(lua_State* state, int status, lua_KContext /*context*/) {
  Sandbox::raise_if_fatal(state, status);
  const bool succeeded = status == LUA_OK || status == LUA_YIELD;
  if (!succeeded && !lua_isnil(state, 1)) {
    lua_pushvalue(state, 1);
    lua_insert(state, 2);
    Sandbox::raise_if_fatal(state, lua_pcall(state, 1, 1, 0));
  }
  lua_pushboolean(state, succeeded ? 1 : 0);
  lua_replace(state, 1);
  return lua_gettop(state);
}

// The stack must hold the handler or nil, then the function, then its arguments.
int pcall_with_handler(lua_State* state) {
  const int status = lua_pcallk(state, lua_gettop(state) - 2, LUA_MULTRET, 0, 0, finish_pcall);
  return finish_pcall(state, status, 0);
}

int limited_pcall(lua_State* state) {
  luaL_checkany(state, 1);
  lua_pushnil(state);
  lua_insert(state, 1);
  return pcall_with_handler(state);
}

int limited_xpcall(lua_State* state) {
  luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_pushvalue(state, 2);
  lua_remove(state, 2);
  lua_insert(state, 1);
  return pcall_with_handler(state);
}

// Replaces a table or function at `index` with a name such as "table: 1", which has a serial number
// instead of an address. The second upvalue maps objects to their names, and holds their count at
// index 0.
void hide_address(lua_State* state, int index) {
  const int names = lua_upvalueindex(2);
  if (!lua_istable(state, index) && !lua_isfunction(state, index)) return;
  const int top = lua_gettop(state);
  if (luaL_getmetafield(state, index, "__tostring") != LUA_TNIL) return lua_settop(state, top);
  lua_pushvalue(state, index);
  if (lua_rawget(state, names) == LUA_TNIL) {
    lua_rawgeti(state, names, 0);
    const lua_Integer serial = lua_tointeger(state, -1) + 1;
    lua_pushinteger(state, serial);
    lua_rawseti(state, names, 0);
    lua_pushfstring(state, "%s: %I", luaL_typename(state, index), serial);
    lua_pushvalue(state, index);
    lua_pushvalue(state, -2);
    lua_rawset(state, names);
  }
  lua_copy(state, -1, index);
  lua_settop(state, top);
}

// Calls the original Lua function, which is the first upvalue of each wrapper below. The wrappers
// only change or reject some arguments. The original runs in the wrapper's stack frame, so that its
// errors name the script's line.
int call_wrapped(lua_State* state) { return lua_tocfunction(state, lua_upvalueindex(1))(state); }

int tostring_without_address(lua_State* state) {
  hide_address(state, 1);
  return call_wrapped(state);
}

int format_without_addresses(lua_State* state) {
  luaL_checkstring(state, 1);
  const std::string_view pattern = text_at(state, 1);
  int argument = 1;
  for (std::size_t at = 0; (at = pattern.find('%', at)) < pattern.size(); ++at) {
    at = pattern.find_first_not_of("+-#0123456789. ", at + 1);
    if (at >= pattern.size() || (pattern[at] != '%' && ++argument > lua_gettop(state))) break;
    if (pattern[at] == 'p') luaL_error(state, "a script cannot use %%p, which shows an address");
    if (pattern[at] == 's') hide_address(state, argument);
  }
  return call_wrapped(state);
}

// Rejects `__gc`, because Lua counts no steps in a finalizer, so one could loop forever.
int setmetatable_without_finalizer(lua_State* state) {
  lua_settop(state, 2);
  lua_pushliteral(state, "__gc");
  luaL_argcheck(state, !lua_istable(state, 2) || lua_rawget(state, 2) == LUA_TNIL, 2,
                "a script cannot use __gc");
  return call_wrapped(state);
}

// Makes the default seed 0, where Lua would use the clock. The original function has its own
// upvalues, so it needs its own stack frame and cannot go through `call_wrapped`.
int randomseed_without_clock(lua_State* state) {
  if (lua_gettop(state) == 0) lua_pushinteger(state, 0);
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_insert(state, 1);
  lua_call(state, lua_gettop(state) - 1, LUA_MULTRET);
  return lua_gettop(state);
}

// Pushes a new table with weak keys.
void push_weak_table(lua_State* state) {
  lua_newtable(state);
  lua_newtable(state);
  lua_pushliteral(state, "k");
  lua_setfield(state, -2, "__mode");
  lua_setmetatable(state, -2);
}

}  // namespace

void open_libraries(Sandbox& sandbox, lua_State* state) {
  push_weak_table(state);
  lua_setfield(state, LUA_REGISTRYINDEX, kSortedKeys);
  push_weak_table(state);
  const int names = lua_gettop(state);
  // Replaces a function of the library on top of the stack.
  const auto wrap = [&](const char* name, lua_CFunction wrapper) {
    lua_getfield(state, -1, name);
    lua_pushvalue(state, names);
    lua_pushcclosure(state, wrapper, 2);
    lua_setfield(state, -2, name);
  };

  luaL_requiref(state, LUA_GNAME, luaopen_base, 1);
  for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "print", "warn"}) {
    lua_pushnil(state);
    lua_setfield(state, -2, name);
  }
  sandbox.define("next", [&sandbox](lua_State* caller) { return sorted_next(sandbox, caller); });
  lua_getfield(state, -1, "next");
  lua_pushcclosure(state, sorted_pairs, 1);
  lua_setfield(state, -2, "pairs");
  lua_register(state, "pcall", limited_pcall);
  lua_register(state, "xpcall", limited_xpcall);
  wrap("tostring", tostring_without_address);
  wrap("setmetatable", setmetatable_without_finalizer);

  luaL_requiref(state, LUA_STRLIBNAME, luaopen_string, 1);
  wrap("format", format_without_addresses);

  luaL_requiref(state, LUA_TABLIBNAME, luaopen_table, 1);
  sandbox.define("sort", stable_sort);

  luaL_requiref(state, LUA_MATHLIBNAME, luaopen_math, 1);
  wrap("randomseed", randomseed_without_clock);
  lua_getfield(state, -1, "randomseed");
  lua_call(state, 0, 0);
  lua_settop(state, names - 1);
}

}  // namespace nimsum
