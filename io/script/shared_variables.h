#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/script/sandbox.h"

namespace nimsum {

// The variables that both a script's reader and its rule or formula name. Each runs in a state of
// its own, so the rule would go on with the first value of one that the reader has changed. All of
// this is for use within `Sandbox::run`.
class SharedVariables {
 public:
  // A local that functions capture, or a global.
  struct Variable {
    std::string name;
    int function = LUA_NOREF;  // a reference to one that captures it, unless it is a global
    int upvalue = 0;
    const void* identity = nullptr;  // of a local
  };

  SharedVariables() = default;
  // The script has been loaded, and its reader has not begun.
  SharedVariables(Sandbox& sandbox, lua_State* state, std::string_view source);

  // The name of one that no longer has its first value. A table's entries are compared only in the
  // first call, since a table may be long.
  std::optional<std::string> find_changed(lua_State* state);

 private:
  struct Watched {
    Variable variable;
    int first_value;    // a reference
    int first_entries;  // a reference to a copy of a table, until it has been compared
  };

  std::vector<Watched> watched_;
};

}  // namespace nimsum
