// One position that is typed in place of files, as in `nimsum solve 3 4 5`.
#pragma once

#include "cli/plan/plan.h"

namespace nimsum {

// Whether the arguments are all numbers, with or without commas, and none of them is a file. Throws
// Error if only some are.
bool has_typed_position(const Flags& flags, const Files& files);

// Makes the request read the arguments, as one line of text.
void read_typed_position(const Flags& flags, Files& files, JobRequest& request);

}  // namespace nimsum
