// Plans for the flags that choose the game and set its solver's limits. All functions throw Error
// for bad usage.
#pragma once

#include "cli/flags/command.h"
#include "io/batch/rulebook.h"

namespace nimsum {

SolverOptions plan_solver_options(const Flags& flags, Console& console);

// Selects which of the two decides the verdicts when a script has both a formula and a rule.
enum class VerdictSource : std::uint8_t { formula, rule };

std::shared_ptr<Rulebook> plan_rules(const Flags& flags, SolverOptions solver_options,
                                     Console& console, VerdictSource verdict_source);
std::shared_ptr<Rulebook> plan_rules(const Flags& flags, Console& console);

}  // namespace nimsum
