#include "io/script/script.h"

#include <array>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/script/sandbox.h"

namespace nimsum {
namespace {

constexpr auto kScriptMembers = std::to_array<std::string_view>(
    {"options", "moves", "value", "wins", "valid", "read", "flags"});

[[noreturn]] void refuse_script(const Script& script, std::string_view cause) {
  throw GameError(str::format("{}: {}", script.source.name, cause));
}

// Rejects unknown members of the table `nimsum`. Otherwise a misspelt name would silently leave the
// game as Nim.
void check_member_names(const Script& script, lua_State* state) {
  if (lua_getglobal(state, kScriptTable) != LUA_TTABLE)
    refuse_script(script, str::format("nimsum must be a table, not {}", described(state, -1)));
  const auto unknown = first_unknown_key(state, lua_gettop(state), kScriptMembers);
  if (!unknown) return;
  refuse_script(script, str::format("the table nimsum has no member {}; its members are {}",
                                    quote(*unknown), listed(kScriptMembers)));
}

// If `nimsum.<name>` is set, pushes it and returns true. Throws GameError if it has the wrong type,
// or if the script defined a global of that name instead.
bool push_if_set(const Script& script, Sandbox& sandbox, lua_State* state, const char* name,
                 int type) {
  const int found = sandbox.push_member(name);
  if (found == type) return true;
  if (found != LUA_TNIL)
    refuse_script(script, str::format("nimsum.{} must be a {}", name, lua_typename(state, type)));
  lua_pushglobaltable(state);
  lua_pushstring(state, name);
  if (lua_rawget(state, -2) != LUA_TNIL) {
    refuse_script(script, str::format("the global {0} is not read; write nimsum.{0}, or make it "
                                      "local if it is the script's own",
                                      name));
  }
  lua_pop(state, 3);
  return false;
}

// Reads `script.flags` from the list on top of the stack.
void read_script_flags(Script& script, lua_State* state) {
  if (has_metatable(state, -1))
    refuse_script(script, str::format("nimsum.flags is {}", kListWithMetatable));
  const lua_Integer count = count_entries(state);
  for (lua_Integer i = 1; i <= count; ++i, lua_pop(state, 1)) {
    lua_rawgeti(state, -1, i);
    if (lua_isstring(state, -1) == 0)
      refuse_script(script, "nimsum.flags must be a list of strings");
    script.flags.emplace_back(text_at(state, -1));
  }
}

}  // namespace

Script::Script(ScriptSource lua, std::uint64_t step_limit) : source(std::move(lua)) {
  bool has_flags = false;
  Sandbox sandbox(source, step_limit);
  sandbox.run([&](lua_State* state) {
    check_member_names(*this, state);
    const auto defines_for_game = [&](const char* name) {
      if (!push_if_set(*this, sandbox, state, name, LUA_TFUNCTION)) return false;
      lua_Debug about{};
      lua_getinfo(state, ">u", &about);
      parameters = std::max<int>(parameters, about.nparams);
      return true;
    };
    has_options = defines_for_game("options");
    has_moves = defines_for_game("moves");
    has_value = defines_for_game("value");
    has_wins = defines_for_game("wins");
    has_valid = push_if_set(*this, sandbox, state, "valid", LUA_TFUNCTION);
    has_read = push_if_set(*this, sandbox, state, "read", LUA_TFUNCTION);
    has_flags = push_if_set(*this, sandbox, state, "flags", LUA_TTABLE);
    if (has_flags) read_script_flags(*this, state);
  });

  const auto refuse = [this](std::string_view cause) { refuse_script(*this, cause); };
  if (has_options && has_moves)
    refuse("it defines both nimsum.options and nimsum.moves, and a game has one rule");
  if (has_value && has_wins)
    refuse("it defines both nimsum.value and nimsum.wins, and a game has one formula");
  if (has_value && play() == Play::misere)
    refuse("Grundy values do not decide misere play; define nimsum.wins");
  if (!has_game() && !has_valid && !has_read && !has_flags)
    refuse(
        "it defines none of nimsum.options, nimsum.moves, nimsum.value, nimsum.wins, nimsum.valid, "
        "nimsum.read and nimsum.flags");
}

}  // namespace nimsum
