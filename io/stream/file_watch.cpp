#include "io/stream/file_watch.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "io/base/error.h"

namespace nimsum {

FileWatch::FileWatch(int descriptor, const struct stat& status)
    : descriptor_(descriptor), first_(status), first_edges_(edges()) {}

struct stat FileWatch::status() const {
  struct stat now {};
  if (::fstat(descriptor_, &now) != 0) throw system_failure("cannot read");
  return now;
}

// The first and last bytes that the file had at first. A failure is left for the reader to meet.
std::string FileWatch::edges() const {
  const off_t size = std::min<off_t>(first_.st_size, 4096);
  std::string bytes(2 * size, '\0');
  if (size == 0 || ::pread(descriptor_, bytes.data(), size, 0) < 0 ||
      ::pread(descriptor_, &bytes[size], size, first_.st_size - size) < 0)
    return {};
  return bytes;
}

void FileWatch::check(std::uint64_t end) const {
  if (first_.st_size == 0) return;  // as are the files of /proc, whatever they hold
  struct stat now = status();
  const bool written =
      now.st_mtim.tv_sec != first_.st_mtim.tv_sec || now.st_mtim.tv_nsec != first_.st_mtim.tv_nsec;
  // A write that appends sets the time first, and the size a moment later.
  for (int waits = 0; written && now.st_size == first_.st_size && waits < 10; ++waits) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    now = status();
  }
  if (now.st_size < first_.st_size || (written && static_cast<std::uint64_t>(now.st_size) < end))
    throw Error("the file shrank while it was read");
  if (written && (now.st_size == first_.st_size || edges() != first_edges_))
    throw Error("the file changed while it was read");
}

}  // namespace nimsum
