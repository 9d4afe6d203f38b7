// Running another program, and leaving nothing of it behind.
#pragma once

#include <chrono>
#include <csignal>
#include <set>
#include <string>
#include <vector>

#include "io/stream/descriptor.h"

namespace nimsum {

struct ChildRun {
  enum class End : std::uint8_t { exited, killed, timed_out, flooded };

  End end = End::exited;
  int code = 0;  // its exit code, or the signal that killed it
  std::string output;
  std::string errors;  // their beginning
};

// While it exists, this process adopts its orphaned descendants. It also holds back the signals
// that would end it, until a run has ended those. For a process with one thread.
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
  void end_descendants(pid_t child) const;

  std::vector<std::string> command_;
  std::chrono::milliseconds time_limit_;
  std::set<pid_t> spared_;  // children from before, such as a shell's process substitution
  sigset_t old_mask_{};
  Descriptor signals_;
};

}  // namespace nimsum
