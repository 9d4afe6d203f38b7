#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "cli/flags/flags.h"

namespace nimsum {

// A judge's problem, as the ordinary flags or the script that read its input and write its output.
struct Preset {
  std::string_view name;
  std::string_view problem;
  std::vector<std::pair<Flag, std::string_view>> flags;
  // Further flags for `gen` and `stress`, where the record allows more than the problem does.
  std::vector<std::pair<Flag, std::string_view>> making;
  bool many_games = false;  // in the layout `eof`, which else holds one
  std::string_view script;

  // Its flags as one would type them in a shell.
  [[nodiscard]] std::string as_typed() const;
  // A script that does the same.
  [[nodiscard]] std::string as_script() const;
};

const std::vector<Preset>& presets();
// In any letter case. Null if there is none.
const Preset* find_preset(std::string_view name);

}  // namespace nimsum
