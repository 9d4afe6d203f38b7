#pragma once

#include <string>
#include <vector>

#include "cli/system/files.h"

namespace nimsum {

// Runs the command that the words after the program's name ask for, and gives its exit code.
int run_program(const std::vector<std::string>& words, Files& files);

}  // namespace nimsum
