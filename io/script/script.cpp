#include "io/script/script.h"

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/regex.h"
#include "io/base/unicode.h"
#include "io/script/sandbox.h"

namespace nimsum {
namespace {

// Whether one word becomes the other by so many letters added, dropped, changed or swapped.
bool is_within(int edits, std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && lower(a[0]) == lower(b[0])) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return a.size() + b.size() <= static_cast<std::size_t>(edits);
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return edits > 0 &&
         (is_within(edits - 1, a.substr(1), b) || is_within(edits - 1, a, b.substr(1)) ||
          is_within(edits - 1, a.substr(1), b.substr(1)) ||
          (swapped && is_within(edits - 1, a.substr(2), b.substr(2))));
}

// A function that nothing calls, named nearly as one that nimsum looks for and the script lacks.
std::string doubt_about(const Script& script) {
  // Comments name functions without calling them.
  std::string text;
  for (std::string_view rest = script.source.text; !rest.empty(); text += '\n') {
    const std::string_view line = take_line(rest);
    if (!trimmed(line).starts_with("--")) text += line;
  }
  const Regex definition(R"(\bfunction\s+(\w+)\s*\(|(\w+)\s*=\s*function\b)", true);
  Regex::Match match;
  for (Regex::Search search(definition, text); search.next(match);) {
    const std::string_view name = match[1].empty() ? match[2] : match[1];
    for (const std::string_view hook : {"options", "moves", "read"}) {
      if (hook == "read" ? script.has_read : script.has_game()) continue;
      const bool near =
          script.has_game() || script.has_read
              ? is_within(1, name, hook)
              : is_within(2, name, hook) || lowered(name).find(hook) != std::string::npos;
      if (!near) continue;
      const Regex twice(str::format(R"(\b{0}\b(?s:.*)\b{0}\b)", name), true);
      if (Regex::Match uses; Regex::Search(twice, text).next(uses)) continue;
      return str::format(
          "{}: the function {} is never called; if nimsum should call it, name it {}",
          script.source.name, quote(name), hook);
    }
  }
  return {};
}

[[noreturn]] void refuse_script(const Script& script, std::string_view cause) {
  throw GameError(str::format("{}: {}", script.source.name, cause));
}

// The hooks among the members of the global `nimsum`. If it is nimsum's table, it has no others.
std::vector<std::string_view> hooks_in_table(const Script& script, Sandbox& sandbox,
                                             lua_State* state) {
  constexpr std::array<std::string_view, 6> kHooks{"options", "moves", "value",
                                                   "wins",    "read",  "flags"};
  std::vector<std::string_view> hooks;
  if (sandbox.push_global(kHookTable) != LUA_TTABLE) return hooks;
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
    const std::string name =
        lua_type(state, -2) == LUA_TSTRING ? std::string(text_at(state, -2)) : described(state, -2);
    if (const auto* hook = std::ranges::find(kHooks, name); hook != kHooks.end()) {
      hooks.push_back(*hook);
    } else if (script.source.has_hook_table) {
      refuse_script(script, str::format("the table nimsum has no member {}; its members are {}",
                                        quote(name), listed(kHooks)));
    }
  }
  return hooks;
}

// Runs the script, and takes note of what it defines. Tells whether a table `nimsum` has hooks.
bool inspect(Script& script) {
  Sandbox sandbox(script.source, Engine().search_limit);
  std::vector<std::string_view> members;
  sandbox.run([&](lua_State* state) {
    members = hooks_in_table(script, sandbox, state);
    const auto defines = [&](const char* name, int type) {
      const int found = sandbox.push_hook(name);
      if (found != LUA_TNIL && found != type)
        refuse_script(script, str::format("{} must be a {}", name, lua_typename(state, type)));
      return found == type;
    };
    const auto defines_for_game = [&](const char* name) {
      if (!defines(name, LUA_TFUNCTION)) return false;
      lua_Debug about{};
      lua_getinfo(state, ">u", &about);
      script.parameters = std::max<int>(script.parameters, about.nparams);
      return true;
    };
    // A formula is never a global, since scripts have functions of their own by those names.
    const auto defines_formula = [&](const char* name) {
      return script.source.has_hook_table && std::ranges::count(members, name) > 0 &&
             defines_for_game(name);
    };
    script.has_options = defines_for_game("options");
    script.has_moves = defines_for_game("moves");
    script.has_value = defines_formula("value");
    script.has_wins = defines_formula("wins");
    script.has_read = defines("read", LUA_TFUNCTION);
    if (!defines("flags", LUA_TTABLE)) return;
    if (sandbox.hides_entries(state))
      refuse_script(script, str::format("flags is {}", kHiddenList));
    for (lua_Integer i = 1; lua_rawgeti(state, -1, i) != LUA_TNIL; ++i) {
      if (lua_isstring(state, -1) == 0) refuse_script(script, "flags must be a list of strings");
      script.flags.emplace_back(text_at(state, -1));
      lua_pop(state, 1);
    }
  });
  return !members.empty();
}

}  // namespace

Script::Script(ScriptSource lua) : source(std::move(lua)) {
  // A script that runs without the table may use that name for something of its own.
  bool own_table = false;
  try {
    own_table = inspect(*this);
    source.has_hook_table = own_table && !has_rule() && !has_read && flags.empty();
  } catch (const LimitError&) {
    throw;
  } catch (const GameError&) {
    if (source.text.find(kHookTable) == std::string::npos) throw;
    source.has_hook_table = true;
  }
  if (source.has_hook_table) {
    flags.clear();
    inspect(*this);
  } else if (own_table) {
    remark = source.name + ": the script makes its own table nimsum, so no member of it is a hook";
  }

  const auto refuse = [this](std::string_view cause) { refuse_script(*this, cause); };
  if (has_options && has_moves)
    refuse("it defines both options and moves, and a game has one rule");
  if (has_value && has_wins)
    refuse("it defines both nimsum.value and nimsum.wins, and a game has one formula");
  if (has_value && play() == Play::misere)
    refuse("Grundy values do not decide misere play; define nimsum.wins");
  if (!has_game() && !has_read && flags.empty())
    refuse(
        "it defines none of nimsum.options, nimsum.moves, nimsum.value, nimsum.wins, nimsum.read "
        "and nimsum.flags");

  // What nimsum cannot see would leave a run with Nim, or with the usual input, in silence.
  const auto refuse_line = [&](std::string_view pattern, std::string_view cause) {
    const Regex line(str::format("(?m)^{}", pattern), true);
    if (Regex::Match match; Regex::Search(line, source.text).next(match))
      refuse(str::format("{} {}", quote(match[0]), cause));
  };
  constexpr std::string_view kHidden = "is hidden from nimsum; drop the local, or rename it";
  if (!has_game()) refuse_line(R"(local +(function +)?(options|moves)\b)", kHidden);
  if (!has_read) refuse_line(R"(local +(function +)?read\b)", kHidden);
  if (flags.empty()) refuse_line(R"(local +flags *= *\{\s*["']-)", kHidden);
  if (!has_game() && !has_read)
    refuse_line(
        R"((local +)?function +\w+)",
        "is never called; nimsum calls options, moves and read, and nimsum.value or nimsum.wins");
  doubt = doubt_about(*this);
}

}  // namespace nimsum
