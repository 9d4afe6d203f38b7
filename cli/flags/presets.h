#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "cli/flags/flags.h"

namespace nimsum {

// A judge's problem, as the ordinary flags that read its input and write its output.
struct Preset {
  std::string_view name;
  std::string_view problem;
  std::vector<std::pair<Flag, std::string_view>> flags;

  // Its flags as one would type them in a shell.
  [[nodiscard]] std::string as_typed() const;
};

const std::vector<Preset>& presets();

}  // namespace nimsum
