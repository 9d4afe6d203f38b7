#pragma once

#include "cli/flags/flags.h"

namespace nimsum {

// Loads what --judge and --script name, and adds those of their flags that are `known`. Typed flags
// come first, then the preset's, then the script's. Throws Error or GameError.
void add_defaults(Flags& flags, std::span<const Flag> known);

}  // namespace nimsum
