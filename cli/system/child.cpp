#include "cli/system/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/stream/descriptor.h"
#include "io/stream/process.h"
#include "io/stream/sink.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

std::set<pid_t> own_children() {
  std::set<pid_t> children;
  if (siginfo_t info{}; ::waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
    return children;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    if (!is_digit(entry.path().filename().native()[0])) continue;
    std::string status;
    std::getline(std::ifstream(entry.path() / "stat"), status);
    // The first fields of `stat` are the pid, the name in parentheses, the state and the parent's
    // pid.
    char state = 0;
    pid_t parent = 0;
    std::istringstream(status.substr(status.rfind(')') + 1)) >> state >> parent;
    if (parent == ::getpid()) children.insert(std::stoi(status));
  }
  return children;
}

int block_signals(sigset_t& old_mask) {
  sigset_t blocked{};
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  // A signal that was ignored at startup, as SIGHUP is with nohup, stays ignored.
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    struct sigaction now {};
    if (::sigaction(signal, nullptr, &now) == 0 && now.sa_handler != SIG_IGN)
      sigaddset(&blocked, signal);
  }
  std::signal(SIGCHLD, SIG_DFL);
  ::pthread_sigmask(SIG_BLOCK, &blocked, &old_mask);
  return ::signalfd(-1, &blocked, SFD_CLOEXEC | SFD_NONBLOCK);
}

// Reads once from the pipe, and appends to `kept` until it has `most` bytes. Returns false if the
// pipe has ended or is empty for now.
bool drain(pollfd& pipe, std::string& kept, std::size_t most) {
  std::array<char, 1 << 16> bytes;
  const ssize_t count = ::read(pipe.fd, bytes.data(), bytes.size());
  if (count == 0) pipe.fd = -1;
  if (count > 0)
    kept.append(bytes.data(), std::min(static_cast<std::size_t>(count), most - kept.size()));
  return count > 0;
}

}  // namespace

ChildRunner::ChildRunner(std::vector<std::string> command, std::chrono::milliseconds time_limit)
    : command_(std::move(command)),
      time_limit_(time_limit),
      earlier_children_(own_children()),
      signals_(block_signals(old_mask_)) {
  if (signals_.get() < 0) throw system_failure("cannot watch signals");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

ChildRunner::~ChildRunner() { ::pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr); }

// The input is an in-memory file and not a pipe, so writing it cannot block if the program never
// reads it.
ChildRun ChildRunner::run(std::string_view input, std::size_t most_output) {
  const Descriptor file(::memfd_create("input", MFD_CLOEXEC));
  if (file.get() < 0) throw system_failure("cannot hold the input");
  write_all(file.get(), input, "the input");
  ::lseek(file.get(), 0, SEEK_SET);
  Pipe output = Pipe::open();
  Pipe errors = Pipe::open();
  const pid_t child =
      start_process(command_, {file.get(), output.writing.get(), errors.writing.get()});
  if (child < 0) throw system_failure(str::format("cannot run {}", quote(command_[0])));
  for (Pipe* pipe : {&output, &errors}) {
    pipe->writing.close();
    ::fcntl(pipe->reading.get(), F_SETFL, O_NONBLOCK);
  }
  ChildRun run;
  watch(child, output.reading.get(), errors.reading.get(), most_output, run);
  return run;
}

// Collects the output until the program exits or reaches a limit. It does not wait for the pipes to
// close, because the program's children may keep them open.
void ChildRunner::watch(pid_t child, int output, int errors, std::size_t most_output,
                        ChildRun& run) {
  constexpr std::size_t kMostErrors = 4096;
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + time_limit_;
  std::array<pollfd, 3> watched{{{output, POLLIN}, {errors, POLLIN}, {signals_.get(), POLLIN}}};
  const auto is_full = [&] { return run.output.size() == most_output; };
  int interruption = 0;
  siginfo_t ended{};
  while (ended.si_pid == 0 && interruption == 0 && !is_full() && Clock::now() < deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    ::poll(watched.data(), watched.size(),
           static_cast<int>(std::max<std::int64_t>(left.count(), 0)));
    drain(watched[0], run.output, most_output);
    drain(watched[1], run.errors, kMostErrors);
    for (signalfd_siginfo signal{}; ::read(signals_.get(), &signal, sizeof signal) > 0;) {
      if (signal.ssi_signo != SIGCHLD) interruption = static_cast<int>(signal.ssi_signo);
    }
    // WNOWAIT leaves the child unreaped, so that its process group id cannot be reused before the
    // group is killed.
    ::waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOHANG | WNOWAIT);
  }
  kill_descendants(child);
  if (interruption != 0) exit_by_signal(interruption);
  while (!is_full() && drain(watched[0], run.output, most_output)) {
  }
  drain(watched[1], run.errors, kMostErrors);

  using enum ChildRun::End;
  run.end = is_full()                     ? flooded
            : ended.si_pid == 0           ? timed_out
            : ended.si_code == CLD_EXITED ? exited
                                          : killed;
  run.code = ended.si_status;
}

// Kills the child's process group. Descendants that left the group become children of this process
// when their parents die, so the loop repeats until there are none.
void ChildRunner::kill_descendants(pid_t child) const {
  ::kill(-child, SIGKILL);
  for (std::set<pid_t> left{child}; !left.empty();) {
    for (const pid_t process : left) ::kill(process, SIGKILL);
    for (const pid_t process : left) ::waitpid(process, nullptr, 0);
    left = own_children();
    std::erase_if(left, [this](pid_t process) { return earlier_children_.contains(process); });
  }
}

}  // namespace nimsum
