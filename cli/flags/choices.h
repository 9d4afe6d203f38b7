#pragma once

#include <string_view>
#include <vector>

#include "cli/flags/command.h"

namespace nimsum {

// The words that a flag takes, if they can be listed. A game with a parameter ends at its colon.
std::vector<std::string_view> choices_of(Flag flag, Writes writes = Writes::nothing);

}  // namespace nimsum
