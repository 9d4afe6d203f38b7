// This folder is nimsum_manual, a small program that the build runs to generate the man page
// (man_page.cpp) and the bash and zsh completions (completions.cpp). They are made from the same
// tables of commands and flags as --help, so they cannot get out of date.
#pragma once

#include <string>

namespace nimsum {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace nimsum
