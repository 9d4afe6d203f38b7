#pragma once

#include "cli/pipeline/job.h"
#include "io/validate/validator.h"

namespace nimsum {

// Reports the first error in each input, and returns whether all inputs are valid. Throws Error if
// an input cannot be read.
bool validate_inputs(const Job& job, const Constraints& wanted, Console& console);

}  // namespace nimsum
