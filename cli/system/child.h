// Runs another program with limits on time and output, and kills any processes that it leaves.
#pragma once

#include <chrono>
#include <csignal>
#include <set>
#include <string>
#include <vector>

#include "io/stream/descriptor.h"

namespace nimsum {

// The result of one run of a program.
struct ChildRun {
  // `flooded` means that the program reached the limit on output.
  enum class End : std::uint8_t { exited, killed, timed_out, flooded };

  End end = End::exited;
  int code = 0;  // its exit code, or the signal that killed it
  std::string output;
  std::string errors;  // the first few KiB of its standard error
};

// Runs one command repeatedly, on different inputs. It makes this process a subreaper, so that
// orphaned descendants of the command become its children and can be killed. While it exists,
// SIGINT and other terminating signals are blocked, and take effect only after a run has killed
// those descendants. The process must have only one thread.
class ChildRunner {
 public:
  ChildRunner(std::vector<std::string> command, std::chrono::milliseconds time_limit);
  ChildRunner(const ChildRunner&) = delete;
  ChildRunner& operator=(const ChildRunner&) = delete;
  ~ChildRunner();

  // Throws Error if the program cannot be started.
  ChildRun run(std::string_view input, std::size_t most_output);

 private:
  void watch(pid_t child, int output, int errors, std::size_t most_output, ChildRun& run);
  void kill_descendants(pid_t child) const;

  std::vector<std::string> command_;
  std::chrono::milliseconds time_limit_;
  // Children that predate the runner, as from process substitution; never killed.
  std::set<pid_t> earlier_children_;
  sigset_t old_mask_{};
  Descriptor signals_;
};

}  // namespace nimsum
