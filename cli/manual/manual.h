// The man page and the completions, which the build writes from the table of flags.
#pragma once

#include <string>

namespace nimsum {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace nimsum
