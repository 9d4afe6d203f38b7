// This folder defines the subcommands, mostly one per file. Each is a Command (cli/flags/command.h)
// with the help text and a function that runs it. That function turns its flags into options with
// cli/plan, calls core or io to do the work, and writes the result. A command that reads games does
// so by giving a Stage to the pipeline in cli/pipeline.
#pragma once

#include <string>
#include <vector>

#include "cli/flags/command.h"

namespace nimsum {

Command solve_command();
Command grade_command();
Command play_command();
Command check_command();
Command gen_command();
Command validate_command();
Command stress_command();
Command convert_command();
Command table_command();
Command count_command();
Command deal_command();
Command games_command();
Command judges_command();

// Returns every command, in the order in which the help lists them.
std::vector<Command> all_commands();

// Returns the text of `nimsum --help`.
std::string overview();

}  // namespace nimsum
