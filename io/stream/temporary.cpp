#include "io/stream/temporary.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// The paths of the existing temporary files, as atomics so that a signal handler can read them. The
// size allows a few files for each of the at most 64 inputs that a job has open.
std::array<std::atomic<const char*>, 512> live_paths;

void watch_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    // A signal that the parent process set to be ignored, as nohup does, stays ignored.
    if (std::signal(signal, exit_by_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

std::atomic<const char*>* claim_slot(const char* path) {
  for (auto& slot : live_paths) {
    const char* vacant = nullptr;
    if (slot.compare_exchange_strong(vacant, path)) return &slot;
  }
  throw Error("too many temporary files");
}

std::string temporary_folder() {
  const char* folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder != '\0' ? folder : "/tmp";
}

}  // namespace

void remove_temporary_files() {
  for (const auto& slot : live_paths) {
    if (const char* path = slot.load()) ::unlink(path);
  }
}

void exit_by_signal(int signal) {
  remove_temporary_files();
  std::signal(signal, SIG_DFL);
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
  ::_exit(128 + signal);
}

TemporaryFile::TemporaryFile()
    : TemporaryFile(temporary_folder(), str::format("a temporary file in {}", temporary_folder())) {
}

TemporaryFile::TemporaryFile(const std::string& folder, std::string name)
    : name_(std::move(name)), file_(create(folder.empty() ? "." : folder)) {}

// Registers the path before creating the file, so that a signal cannot leave the file behind.
int TemporaryFile::create(const std::string& folder) {
  static std::atomic<unsigned> serial = (watch_signals(), 0U);
  while (true) {
    path_ = str::format("{}/.nimsum-{}-{}.tmp", folder, ::getpid(), serial++);
    slot_ = claim_slot(path_.c_str());
    const int descriptor = ::open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0) return descriptor;
    *slot_ = nullptr;
    if (errno != EEXIST) throw system_failure(name_ + ": cannot write");
  }
}

TemporaryFile::~TemporaryFile() {
  if (slot_ == nullptr) return;
  ::unlink(path_.c_str());
  *slot_ = nullptr;
}

// Only root may change a file's owner, but any user may change its group to one of their own.
// Changing the owner clears the set-id bits, so the mode is set last.
void TemporaryFile::copy_permissions_from(const std::string& other) {
  struct stat old {};
  if (::stat(other.c_str(), &old) != 0) return;
  const bool same_owner = ::fchown(file_.get(), old.st_uid, old.st_gid) == 0;
  const bool same_group =
      same_owner || ::fchown(file_.get(), static_cast<uid_t>(-1), old.st_gid) == 0;
  ::fchmod(file_.get(), old.st_mode & (same_owner ? 07777 : same_group ? 02777 : 0777));
}

void TemporaryFile::move_to(const std::string& target) {
  const bool synced = ::fsync(file_.get()) == 0 || errno == EINVAL;  // EINVAL: fsync is unsupported
  if (!synced || !file_.close() || std::rename(path_.c_str(), target.c_str()) != 0) {
    throw system_failure(name_ + ": cannot write");
  }
  *std::exchange(slot_, nullptr) = nullptr;
}

}  // namespace nimsum
