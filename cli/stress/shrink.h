#pragma once

#include "cli/stress/trial.h"
#include "core/generate/rounds.h"

namespace nimsum {

// Looks for a smaller input within the plan's ranges that fails too: with fewer games, then fewer
// piles, then smaller numbers. The number of runs is bounded, and does not depend on their speed.
Counterexample shrink(Counterexample found, const RoundsPlan& plan, Trials& trials,
                      Console& console);

}  // namespace nimsum
