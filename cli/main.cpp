#include <csignal>

#include "cli/program.h"
#include "cli/system/console.h"

int main(int argc, char** argv) {
  // A file size limit is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  nimsum::hold_closed_standard_streams();
  nimsum::Files files;
  return nimsum::run_program({argv + 1, argv + argc}, files);
}
