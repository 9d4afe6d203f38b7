// The entry point of the command-line layer. `run_program` finds the command (commands/), parses
// its flags (flags/) and runs it. A command turns its flags into plans (plan/), and most then run
// their inputs through the parallel pipeline (pipeline/). grading/, stress/ and terminal/ hold the
// larger parts of some commands, and system/ wraps the operating system. presets/ has the Lua
// scripts for online judges, and manual/ generates the man page and the shell completions.
#pragma once

#include <string>
#include <vector>

#include "cli/system/files.h"

namespace nimsum {

// Runs a command line and returns its exit code. `words` is argv without the program's name.
int run_program(const std::vector<std::string>& words, Files& files);

}  // namespace nimsum
