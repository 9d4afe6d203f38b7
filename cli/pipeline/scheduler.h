#pragma once

#include "cli/pipeline/job.h"
#include "cli/pipeline/steps.h"

namespace nimsum {

// Takes every block of the job's inputs through its steps, on the threads of the job's pool. It
// rethrows the first exception in the order of the blocks.
void run_steps(const Job& job, const OpenInput& open);

}  // namespace nimsum
