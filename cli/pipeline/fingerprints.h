#pragma once

#include "cli/pipeline/job.h"
#include "core/generate/position_set.h"

namespace nimsum {

// Returns the fingerprints (hashes) of all positions in the job's inputs. `game` determines which
// positions count as equal, for example whether the order of the piles matters.
PositionSet read_fingerprints(const Job& job, const Game& game, Console& console);

}  // namespace nimsum
