// Prints the man page or a completion script: `nimsum_manual man|bash|zsh`.
#include <iostream>
#include <string_view>

#include "cli/manual/manual.h"

int main(int argc, char** argv) {
  const std::string_view kind = argv[argc - 1];
  if (kind == "man") std::cout << nimsum::man_page();
  if (kind == "bash") std::cout << nimsum::bash_completion();
  if (kind == "zsh") std::cout << nimsum::zsh_completion();
  return std::cout.flush() ? 0 : 1;
}
