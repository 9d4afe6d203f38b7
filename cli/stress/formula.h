#pragma once

#include "cli/flags/command.h"

namespace nimsum {

// Compares a script's formula with a search of its rule, for up to `seconds`, and returns the exit
// code. Throws Error or GameError.
int stress_formula(const Flags& flags, double seconds, Console& console, Files& files);

}  // namespace nimsum
