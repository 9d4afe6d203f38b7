#pragma once

#include "cli/flags/flags.h"

namespace nimsum {

// Loads the preset and the script that --judge and --script name, and adds their flags as defaults,
// except those that are not `known` to the command. A flag on the command line overrides the
// preset's, which overrides the script's. Throws Error or GameError.
void add_defaults(Flags& flags, std::span<const Flag> known);

}  // namespace nimsum
