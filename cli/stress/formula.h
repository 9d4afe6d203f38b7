#pragma once

#include "cli/flags/command.h"

namespace nimsum {

// Tests a script's formula against its rule, and gives the exit code. Throws Error or GameError.
int stress_formula(const Flags& flags, double seconds, Console& console, Files& files);

}  // namespace nimsum
