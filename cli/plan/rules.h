// The flags that say which game is played, and how far its solver may go. These throw Error.
#pragma once

#include "cli/flags/command.h"
#include "io/batch/rulebook.h"

namespace nimsum {

SolverOptions plan_engine(const Flags& flags, Console& console);

// Which gives the verdicts, if a script has both.
enum class Trusting : std::uint8_t { formula, rule };

std::shared_ptr<Rulebook> plan_rules(const Flags& flags, SolverOptions engine, Console& console,
                                     Trusting trusting);
std::shared_ptr<Rulebook> plan_rules(const Flags& flags, Console& console);

}  // namespace nimsum
