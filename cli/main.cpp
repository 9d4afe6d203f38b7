#include <csignal>

#include "cli/program.h"

int main(int argc, char** argv) {
  // A file size limit is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  nimsum::Files files;
  return nimsum::run_program({argv + 1, argv + argc}, files);
}
