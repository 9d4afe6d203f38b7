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
      if (hook == "read" ? script.has_read : script.has_rule()) continue;
      const bool near =
          script.has_rule() || script.has_read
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

}  // namespace

Script::Script(ScriptSource lua) : source(std::move(lua)) {
  Sandbox sandbox(source, Engine().search_limit);
  const auto refuse = [this](std::string_view cause) {
    throw GameError(str::format("{}: {}", source.name, cause));
  };
  sandbox.run([&](lua_State* state) {
    const auto defines = [&](const char* name, int type) {
      const int found = sandbox.push_global(name);
      if (found != LUA_TNIL && found != type)
        refuse(str::format("{} must be a {}", name, lua_typename(state, type)));
      return found == type;
    };
    has_options = defines("options", LUA_TFUNCTION);
    has_moves = defines("moves", LUA_TFUNCTION);
    has_read = defines("read", LUA_TFUNCTION);
    if (!defines("flags", LUA_TTABLE)) return;
    if (sandbox.hides_entries(state)) refuse(str::format("flags is {}", kHiddenList));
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
    const Regex line(str::format("(?m)^{}", pattern), true);
    if (Regex::Match match; Regex::Search(line, source.text).next(match))
      refuse(str::format("{} {}", quote(match[0]), cause));
  };
  constexpr std::string_view kHidden = "is hidden from nimsum; drop the local, or rename it";
  if (!has_rule()) refuse_line(R"(local +(function +)?(options|moves)\b)", kHidden);
  if (!has_read) refuse_line(R"(local +(function +)?read\b)", kHidden);
  if (flags.empty()) refuse_line(R"(local +flags *= *\{\s*["']-)", kHidden);
  if (!has_rule() && !has_read)
    refuse_line(R"((local +)?function +\w+)",
                "is never called; nimsum calls options, moves and read");
  doubt = doubt_about(*this);
}

}  // namespace nimsum
