#pragma once

#include <string_view>
#include <vector>

#include "cli/flags/command.h"

namespace nimsum {

// Returns the values that a flag accepts, if they can be listed. A game that has a parameter is
// given up to its colon, as in "bash:".
std::vector<std::string_view> choices_of(Flag flag, OutputKind writes = OutputKind::nothing);

}  // namespace nimsum
