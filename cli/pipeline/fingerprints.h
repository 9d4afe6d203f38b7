#pragma once

#include "cli/pipeline/job.h"
#include "core/generate/position_set.h"

namespace nimsum {

// The positions in the job's inputs, told apart as `game` tells them.
PositionSet read_fingerprints(const Job& job, const Game& game, Console& console);

}  // namespace nimsum
