#pragma once

#include "cli/stress/trial.h"
#include "core/generate/rounds.h"

namespace nimsum {

// Returns the smallest failing input that it can find within the plan's ranges. It prefers fewer
// games, then fewer piles, then smaller numbers. The search is bounded by a number of runs of the
// program, not by time.
Counterexample shrink(Counterexample found, const RoundsPlan& plan, Trials& trials,
                      Console& console);

}  // namespace nimsum
