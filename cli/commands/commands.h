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

// In the order of the help.
std::vector<Command> all_commands();

// What `nimsum --help` prints.
std::string overview();

}  // namespace nimsum
