#pragma once

#include "cli/pipeline/job.h"
#include "io/validate/validator.h"

namespace nimsum {

// Tells the first fault of each input, and gives whether all are valid. Throws Error for an input
// that cannot be read.
bool validate_inputs(const Job& job, const Constraints& wanted, Console& console);

}  // namespace nimsum
