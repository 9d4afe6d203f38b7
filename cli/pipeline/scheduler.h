#pragma once

#include "cli/pipeline/job.h"
#include "cli/pipeline/steps.h"

namespace nimsum {

// Runs every block of the job's inputs through its steps, on the job's thread pool. If steps throw,
// rethrows the exception of the earliest block.
void run_steps(const Job& job, const OpenInput& open);

}  // namespace nimsum
