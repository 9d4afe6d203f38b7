#pragma once

#include "cli/pipeline/job.h"
#include "io/validate/validator.h"

namespace nimsum {

// Throws BadData for an input that is not valid, and Error for one that cannot be read.
void validate_input(const Job& job, const std::string& path, const Constraints& wanted);

}  // namespace nimsum
