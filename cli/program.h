#pragma once

#include <string>
#include <vector>

namespace nimsum {

// Runs the command that the words after the program's name ask for, and gives its exit code.
int run_program(const std::vector<std::string>& words);

}  // namespace nimsum
