#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "cli/flags/flags.h"

namespace nimsum {

// A problem of an online judge, described by the flags or the Lua script that read its input and
// write its output.
struct Preset {
  std::string_view name;
  std::string_view problem;
  std::vector<std::pair<Flag, std::string_view>> flags;
  // Further flags for `gen` and `stress`, where the record allows more than the problem does.
  std::vector<std::pair<Flag, std::string_view>> generating;
  bool many_games = false;  // whether an input in the layout `eof` has many games instead of one
  std::string_view script;

  // Returns the flags as one would type them in a shell.
  [[nodiscard]] std::string as_typed() const;
  // Returns a Lua script that has the same effect as the preset.
  [[nodiscard]] std::string as_script() const;
};

const std::vector<Preset>& presets();
// Returns the preset of that name, in any letter case, or null.
const Preset* find_preset(std::string_view name);

}  // namespace nimsum
