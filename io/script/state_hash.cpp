#include "io/script/state_hash.h"

#include <bit>
#include <unordered_set>

namespace nimsum {
namespace {

class StateHasher {
 public:
  explicit StateHasher(lua_State* state) : state_(state) {}

  std::optional<std::uint64_t> hash() {
    lua_newtable(state_);
    found_ = lua_gettop(state_);
    lua_pushvalue(state_, -2);
    hash_value();
    lua_pushglobaltable(state_);
    hash_value();
    for (lua_Integer next = 1; next <= count_; ++next) {
      if (lua_rawgeti(state_, found_, next) == LUA_TTABLE) {
        hash_entries();
      } else {
        for (int i = 1; lua_getupvalue(state_, -1, i) != nullptr; ++i) hash_value();
      }
      lua_pop(state_, 1);
    }
    return has_coroutine_ ? std::nullopt : std::optional(hash_);
  }

 private:
  void mix(std::uint64_t word) { hash_ = std::rotl((hash_ ^ word) * 0x9E3779B97F4A7C15, 29); }
  void mix(std::string_view bytes) { mix(std::hash<std::string_view>()(bytes)); }

  void hash_entries() {
    if (lua_getmetatable(state_, -1) != 0) hash_value();
    for (lua_pushnil(state_); lua_next(state_, -2) != 0;) {
      hash_value();
      lua_pushvalue(state_, -1);
      hash_value();
    }
  }

  // Pops a value and mixes it into the hash. A new table or function is queued for traversal.
  void hash_value() {
    const int type = lua_type(state_, -1);
    const void* object = nullptr;
    mix(static_cast<std::uint64_t>(type));
    if (type == LUA_TNUMBER) {
      mix(lua_isinteger(state_, -1) != 0 ? static_cast<std::uint64_t>(lua_tointeger(state_, -1))
                                         : std::bit_cast<std::uint64_t>(lua_tonumber(state_, -1)));
    } else if (type == LUA_TBOOLEAN) {
      mix(static_cast<std::uint64_t>(lua_toboolean(state_, -1)));
    } else if (type == LUA_TSTRING) {
      mix(text_at(state_, -1));
    } else if (type == LUA_TUSERDATA) {  // such as the state of math.random
      mix({static_cast<const char*>(lua_touserdata(state_, -1)), lua_rawlen(state_, -1)});
    } else if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
      object = lua_topointer(state_, -1);
      mix(reinterpret_cast<std::uintptr_t>(object));
    }
    has_coroutine_ = has_coroutine_ || type == LUA_TTHREAD;
    if (object != nullptr && seen_.insert(object).second) {
      lua_rawseti(state_, found_, ++count_);
    } else {
      lua_pop(state_, 1);
    }
  }

  lua_State* state_;
  int found_ = 0;  // the stack index of the queue of tables and functions
  lua_Integer count_ = 0;
  std::unordered_set<const void*> seen_;
  std::uint64_t hash_ = 0;
  bool has_coroutine_ = false;
};

}  // namespace

std::optional<std::uint64_t> hash_of_state(lua_State* state) { return StateHasher(state).hash(); }

}  // namespace nimsum
