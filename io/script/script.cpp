#include "io/script/script.h"

#include "core/base/compose.h"
#include "io/base/error.h"
#include "io/base/regex.h"
#include "io/script/sandbox.h"

namespace nimsum {

Script::Script(ScriptSource lua) : source(std::move(lua)) {
  Sandbox sandbox(source, Engine().search_limit);
  const auto refuse = [this](std::string_view cause) {
    throw GameError(compose("{}: {}", source.name, cause));
  };
  sandbox.run([&](lua_State* state) {
    const auto defines = [&](const char* name, int type) {
      const int found = sandbox.push_global(name);
      if (found != LUA_TNIL && found != type)
        refuse(compose("{} must be a {}", name, lua_typename(state, type)));
      return found == type;
    };
    has_options = defines("options", LUA_TFUNCTION);
    has_moves = defines("moves", LUA_TFUNCTION);
    has_read = defines("read", LUA_TFUNCTION);
    if (!defines("flags", LUA_TTABLE)) return;
    for (lua_Integer i = 1; lua_rawgeti(state, -1, i) != LUA_TNIL; ++i) {
      if (lua_isstring(state, -1) == 0) refuse("flags must be a list of strings");
      flags.emplace_back(text_at(state, -1));
      lua_pop(state, 1);
    }
  });
  if (has_options && has_moves)
    refuse("it defines both options and moves, and a game has one rule");
  if (!has_rule() && !has_read && flags.empty())
    refuse("it defines none of flags, options, moves and read, which must not be local");

  // What nimsum cannot see would leave a run with Nim, or with the usual input, in silence.
  const auto refuse_line = [&](std::string_view pattern, std::string_view cause) {
    Regex::Match match;
    if (std::size_t from = 0;
        Regex(compose("(?m)^{}", pattern), true).find(source.text, from, match))
      refuse(compose("{} {}", quote(match[0]), cause));
  };
  constexpr std::string_view kHidden = "is hidden from nimsum; drop the local, or rename it";
  if (!has_rule()) refuse_line(R"(local +(function +)?(options|moves)\b)", kHidden);
  if (!has_read) refuse_line(R"(local +(function +)?read\b)", kHidden);
  if (flags.empty()) refuse_line(R"(local +flags *= *\{\s*["']-)", kHidden);
  if (!has_rule() && !has_read)
    refuse_line(R"((local +)?function +\w+)",
                "is never called; nimsum calls options, moves and read");
}

}  // namespace nimsum
