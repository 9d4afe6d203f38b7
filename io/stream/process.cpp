#include "io/stream/process.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "io/stream/descriptor.h"

namespace nimsum {
namespace {

// Runs after fork in a process that may have had threads, so it must not allocate. Returns only if
// the program cannot be started.
void execute(char* const* words, std::initializer_list<int> streams, pid_t parent) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (::getppid() != parent) return;
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  for (int target = 0; const int stream : streams) {
    ::dup2(stream, target);
    ::fcntl(target++, F_SETFD, 0);  // dup2 leaves close-on-exec set if the two are the same
  }
  sigset_t none{};
  sigemptyset(&none);
  ::pthread_sigmask(SIG_SETMASK, &none, nullptr);
  ::execvp(words[0], words);
}

}  // namespace

pid_t start_process(std::vector<std::string> command, std::initializer_list<int> streams) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  Pipe failure = Pipe::open();  // carries errno if the program does not start
  const pid_t parent = ::getpid();
  const pid_t child = ::fork();
  if (child < 0) return -1;
  if (child == 0) {
    execute(words.data(), streams, parent);
    const int cause = errno;
    ::_exit(::write(failure.writing.get(), &cause, sizeof cause) > 0 ? 127 : 126);
  }
  failure.writing.close();
  int cause = 0;
  if (::read(failure.reading.get(), &cause, sizeof cause) <= 0) return child;
  ::waitpid(child, nullptr, 0);
  errno = cause;
  return -1;
}

}  // namespace nimsum
