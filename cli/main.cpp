#include <malloc.h>

#include <csignal>

#include "cli/program.h"
#include "cli/system/console.h"

int main(int argc, char** argv) {
  // With SIGXFSZ ignored, exceeding the file size limit is reported as an ordinary write error.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // Each input of a job has buffers of a MiB or two. By default glibc would return them to the
  // system after each file, which interrupts every core, and then fault them in again.
  ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
  nimsum::reserve_closed_standard_streams();
  nimsum::Files files;
  return nimsum::run_program({argv + 1, argv + argc}, files);
}
