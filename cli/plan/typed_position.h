// Support for a position that is given as arguments instead of in a file: `nimsum solve 3 4 5`.
#pragma once

#include "cli/plan/plan.h"

namespace nimsum {

// Returns whether the arguments are a position: all are numbers or lists of numbers, and none names
// a file. Throws Error if numbers are mixed with other arguments.
bool has_typed_position(const Flags& flags, const Files& files);

// Joins the arguments into one line of an in-memory file, and makes that file the request's input.
void read_typed_position(const Flags& flags, Files& files, JobRequest& request);

}  // namespace nimsum
