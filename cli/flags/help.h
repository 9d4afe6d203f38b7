#pragma once

#include <string>
#include <vector>

#include "cli/flags/command.h"

namespace nimsum {

// Returns the usage line, such as "nimsum solve [OPTIONS] [FILE...]".
std::string usage_of(const Command& command);

// Returns the command's flags that are not hidden, grouped by their heading.
std::vector<FlagSpec> visible_flags(const Command& command);

// Returns the text of `nimsum COMMAND --help`. CLI11's formatter is not used, because its output
// differs between releases, and later releases reflow the examples.
std::string help_for(const Command& command);

// Returns the flag's description. For --show, that includes the list of columns.
std::string help_of(const FlagSpec& spec);

}  // namespace nimsum
