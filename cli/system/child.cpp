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
    // The fields are the id, the name in brackets, the state and the parent.
    char state = 0;
    pid_t parent = 0;
    std::istringstream(status.substr(status.rfind(')') + 1)) >> state >> parent;
    if (parent == ::getpid()) children.insert(std::stoi(status));
  }
  return children;
}

int hold_signals(sigset_t& old_mask) {
  sigset_t held{};
  sigemptyset(&held);
  sigaddset(&held, SIGCHLD);
  // One that the caller ignores, as nohup does, stays ignored.
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT, SIGHUP}) {
    struct sigaction now {};
    if (::sigaction(signal, nullptr, &now) == 0 && now.sa_handler != SIG_IGN)
      sigaddset(&held, signal);
  }
  std::signal(SIGCHLD, SIG_DFL);
  ::pthread_sigmask(SIG_BLOCK, &held, &old_mask);
  return ::signalfd(-1, &held, SFD_CLOEXEC | SFD_NONBLOCK);
}

// Keeps the first `most` bytes. False once the pipe has ended, or is empty for now.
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
      spared_(own_children()),
      signals_(hold_signals(old_mask_)) {
  if (signals_.get() < 0) throw system_failure("cannot watch signals");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

ChildRunner::~ChildRunner() { ::pthread_sigmask(SIG_SETMASK, &old_mask_, nullptr); }

// The input is a file in memory, so a program that does not read it holds nobody up.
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

// The run ends with the program itself, though its children may keep the pipes open.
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
    // It is not yet reaped, so that the number of its group cannot pass to another.
    ::waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOHANG | WNOWAIT);
  }
  end_descendants(child);
  if (interruption != 0) end_as_by_signal(interruption);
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

// Those that have left the group become our children as their parents die.
void ChildRunner::end_descendants(pid_t child) const {
  ::kill(-child, SIGKILL);
  for (std::set<pid_t> left{child}; !left.empty();) {
    for (const pid_t process : left) ::kill(process, SIGKILL);
    for (const pid_t process : left) ::waitpid(process, nullptr, 0);
    left = own_children();
    std::erase_if(left, [this](pid_t process) { return spared_.contains(process); });
  }
}

}  // namespace nimsum
