#pragma once

#include <string>
#include <vector>

#include "cli/flags/command.h"

namespace nimsum {

// Such as "nimsum solve [OPTIONS] [FILE...]".
std::string usage_of(const Command& command);

// The command's flags that are not hidden, those of each heading together.
std::vector<FlagSpec> visible_flags(const Command& command);

// CLI11's own help differs between its releases, and the later ones reflow the examples.
std::string help_for(const Command& command);

// What the flag does, with the columns that it takes.
std::string help_of(const FlagSpec& spec);

}  // namespace nimsum
