// Runs `nimsum WORDS...`, and prints two times in seconds on standard error: what all threads spent
// in ordered steps or under a shared lock, and the processor time of the whole command.
#include <cstdio>
#include <ctime>

#include "cli/program.h"
#include "core/base/serial_time.h"

int main(int argc, char** argv) {
  nimsum::SerialTime::enable();
  nimsum::Files files;
  const std::clock_t start = std::clock();
  const int code = nimsum::run_program({argv + 1, argv + argc}, files);
  files.pool().reset();
  std::fprintf(stderr, "%f %f\n",
               std::chrono::duration<double>(nimsum::SerialTime::total()).count(),
               static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  return code;
}
