#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/script/sandbox.h"

namespace nimsum {

// Watches the variables that are used both by a script's reader and by its rule or formula. These
// run in separate Lua states, so if the reader changed such a variable, the rule would silently
// keep the initial value. Use this class only inside `Sandbox::run`.
class SharedVariables {
 public:
  // A global, or a local that a function captures as an upvalue.
  struct Variable {
    std::string name;
    int function = LUA_NOREF;  // registry reference to a capturing function; LUA_NOREF for a global
    int upvalue = 0;
    const void* identity = nullptr;  // the lua_upvalueid of a local
  };

  SharedVariables() = default;
  // Must be called after the script has loaded and before its reader starts.
  SharedVariables(Sandbox& sandbox, lua_State* state, std::string_view source);

  // Returns the name of a variable that no longer has its initial value, if any. A table's entries
  // are compared only in the first call, because a table may be large.
  std::optional<std::string> find_changed(lua_State* state);

 private:
  struct Watched {
    Variable variable;
    int first_value;    // a registry reference
    int first_entries;  // a registry reference to a copy of a table; released once compared
  };

  std::vector<Watched> watched_;
};

}  // namespace nimsum
