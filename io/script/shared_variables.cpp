#include "io/script/shared_variables.h"

#include <algorithm>
#include <set>
#include <utility>

#include "io/base/ascii.h"
#include "io/base/lines.h"
#include "io/script/values.h"

namespace nimsum {
namespace {

using Variable = SharedVariables::Variable;

void push_reference(lua_State* state, int reference) {
  if (reference == LUA_REFNIL) return lua_pushnil(state);
  lua_rawgeti(state, LUA_REGISTRYINDEX, reference);
}

void push_variable(lua_State* state, const Variable& variable) {
  if (variable.function == LUA_NOREF) {
    lua_pushglobaltable(state);
    lua_pushlstring(state, variable.name.data(), variable.name.size());
    lua_rawget(state, -2);
  } else {
    push_reference(state, variable.function);
    lua_getupvalue(state, -1, variable.upvalue);
  }
  lua_remove(state, -2);
}

// Returns the words in the source of the function on top of the stack, excluding comments and
// parameter names.
std::set<std::string> words_of_function(lua_State* state, std::string_view source) {
  lua_Debug function{};
  lua_pushvalue(state, -1);
  lua_getinfo(state, ">S", &function);
  std::set<std::string> words;
  for (int number = 1; number <= function.lastlinedefined; ++number) {
    const std::string_view line = take_line(source);
    if (number < function.linedefined) continue;
    std::string code(line.substr(0, line.find("--")));
    std::ranges::replace_if(
        code, [](char c) { return !is_word_char(c) && c != '_'; }, ' ');
    for (const std::string_view word : split_words(code, " ")) words.emplace(word);
  }
  for (int i = 1; lua_getlocal(state, nullptr, i) != nullptr; ++i)
    words.erase(lua_getlocal(state, nullptr, i));
  return words;
}

// Lua can list a function's captured locals but not the globals it uses. So any word in its source
// that names a non-nil global is assumed to be a use of that global.
void add_globals_of_function(lua_State* state, std::string_view source,
                             std::vector<Variable>& variables) {
  for (const std::string& word : words_of_function(state, source)) {
    push_variable(state, {word});
    if (!lua_isnil(state, -1)) variables.push_back({word});
    lua_pop(state, 1);
  }
}

// Returns the variables that the given members of the table `nimsum` use, directly or through
// helper functions. Skips the functions in `visited`, and adds those that it visits.
std::vector<Variable> variables_named_by(std::initializer_list<const char*> members,
                                         Sandbox& sandbox, lua_State* state,
                                         std::string_view source, std::set<const void*>& visited) {
  std::vector<Variable> variables;
  const auto visit_function_on_top = [&] {
    if (!lua_isfunction(state, -1) || lua_iscfunction(state, -1) != 0 ||
        !visited.insert(lua_topointer(state, -1)).second)
      return lua_pop(state, 1);
    lua_pushvalue(state, -1);
    const int function = luaL_ref(state, LUA_REGISTRYINDEX);
    for (int i = 1; const char* name = lua_getupvalue(state, -1, i); ++i) {
      lua_pop(state, 1);
      if (std::string_view(name) != "_ENV")
        variables.push_back({name, function, i, lua_upvalueid(state, -1, i)});
    }
    add_globals_of_function(state, source, variables);
    lua_pop(state, 1);
  };
  for (const char* member : members) {
    sandbox.push_member(member);
    visit_function_on_top();
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way
  for (std::size_t i = 0; i < variables.size(); ++i) {
    push_variable(state, variables[i]);
    visit_function_on_top();
  }
  return variables;
}

// Returns a registry reference to a shallow copy of the table on top of the stack.
int copy_table_on_top(lua_State* state) {
  lua_newtable(state);
  for (lua_pushnil(state); lua_next(state, -3) != 0;) {
    lua_pushvalue(state, -2);
    lua_insert(state, -2);
    lua_rawset(state, -4);
  }
  return luaL_ref(state, LUA_REGISTRYINDEX);
}

// Whether the table on top of the stack has the entries of the copy, and no others.
bool table_on_top_equals(lua_State* state, int copy) {
  lua_Integer unmatched = count_entries(state);
  bool same = true;
  push_reference(state, copy);
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 2), --unmatched) {
    lua_pushvalue(state, -2);
    lua_rawget(state, -5);
    same = same && lua_rawequal(state, -1, -2) != 0;
  }
  lua_pop(state, 1);
  return same && unmatched == 0;
}

}  // namespace

// A helper that both the reader and the rule call may keep its own cache or counter, which is
// harmless. So the rule is traversed first, and such a helper's variables count only as the rule's.
SharedVariables::SharedVariables(Sandbox& sandbox, lua_State* state, std::string_view source) {
  std::set<const void*> visited;
  const std::vector<Variable> of_rule =
      variables_named_by({"options", "moves", "value", "wins"}, sandbox, state, source, visited);
  if (of_rule.empty()) return;
  for (const Variable& variable : variables_named_by({"read"}, sandbox, state, source, visited)) {
    const auto is_same = [&variable](const Variable& other) {
      return other.identity == variable.identity && other.name == variable.name;
    };
    if (std::ranges::none_of(of_rule, is_same)) continue;
    push_variable(state, variable);
    const int entries = lua_istable(state, -1) ? copy_table_on_top(state) : LUA_NOREF;
    const int value = luaL_ref(state, LUA_REGISTRYINDEX);
    watched_.push_back({variable, value, entries});
  }
}

std::optional<std::string> SharedVariables::find_changed(lua_State* state) {
  for (Watched& watched : watched_) {
    push_reference(state, watched.first_value);
    push_variable(state, watched.variable);
    const int entries = std::exchange(watched.first_entries, LUA_NOREF);
    const bool same = lua_rawequal(state, -1, -2) != 0 &&
                      (entries == LUA_NOREF || table_on_top_equals(state, entries));
    lua_pop(state, 2);
    luaL_unref(state, LUA_REGISTRYINDEX, entries);
    if (!same) return watched.variable.name;
  }
  return std::nullopt;
}

}  // namespace nimsum
