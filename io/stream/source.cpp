#include "io/stream/source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <thread>

#include "io/base/error.h"
#include "io/stream/descriptor.h"

namespace nimsum {
namespace {

// Returns the number of bytes read, 0 if the call should be retried, or nullopt at the end.
std::optional<std::size_t> read_descriptor(const Descriptor& file, std::span<char> out) {
  const ssize_t count = ::read(file.get(), out.data(), out.size());
  if (count < 0 && errno != EINTR && errno != EAGAIN) throw system_failure("cannot read");
  return count == 0 ? std::nullopt : std::optional<std::size_t>(std::max<ssize_t>(count, 0));
}

// Detects that a regular file is truncated or rewritten while it is being read. The file may grow,
// as a log does, as long as the first and last 4 KiB of its original contents stay the same.
class FileWatch {
 public:
  // `status` must come from an fstat of the descriptor before anything was read.
  FileWatch(int descriptor, const struct stat& status)
      : descriptor_(descriptor), first_(status), first_edges_(edges()) {}

  [[nodiscard]] std::uint64_t first_size() const { return first_.st_size; }

  // Throws Error if the file was truncated or rewritten. `end` is the offset read up to.
  // Thread-safe.
  void check(std::uint64_t end) const {
    if (first_.st_size == 0) return;  // files in /proc report size 0, whatever they hold
    struct stat now = status();
    const bool written = now.st_mtim.tv_sec != first_.st_mtim.tv_sec ||
                         now.st_mtim.tv_nsec != first_.st_mtim.tv_nsec;
    // An append updates the modification time just before the size, so wait for the size to change.
    for (int waits = 0; written && now.st_size == first_.st_size && waits < 10; ++waits) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      now = status();
    }
    if (now.st_size < first_.st_size || (written && static_cast<std::uint64_t>(now.st_size) < end))
      throw Error("the file shrank while it was read");
    if (written && (now.st_size == first_.st_size || edges() != first_edges_))
      throw Error("the file changed while it was read");
  }

 private:
  [[nodiscard]] struct stat status() const {
    struct stat now {};
    if (::fstat(descriptor_, &now) != 0) throw system_failure("cannot read");
    return now;
  }

  // Returns the first and last 4 KiB within the file's original size. Returns "" on failure, which
  // is left for `read` to report.
  [[nodiscard]] std::string edges() const {
    const off_t size = std::min<off_t>(first_.st_size, 4096);
    std::string bytes(2 * size, '\0');
    if (size == 0 || ::pread(descriptor_, bytes.data(), size, 0) < 0 ||
        ::pread(descriptor_, &bytes[size], size, first_.st_size - size) < 0)
      return {};
    return bytes;
  }

  int descriptor_;
  struct stat first_;
  std::string first_edges_;
};

class FileSource final : public Source {
 public:
  FileSource(Descriptor file, const struct stat& status)
      : file_(std::move(file)),
        start_(std::max<off_t>(0, ::lseek(file_.get(), 0, SEEK_CUR))),
        watch_(file_.get(), status),
        mapper_(file_.get(), watch_.first_size()) {}

  std::optional<std::size_t> read(std::span<char> out) override {
    if (std::exchange(skipped_, false))
      ::lseek(file_.get(), static_cast<off_t>(start_ + done_), SEEK_SET);
    const std::optional<std::size_t> count = read_descriptor(file_, out);
    done_ += count.value_or(0);
    watch_.check(start_ + done_);
    return count;
  }

  [[nodiscard]] std::uint64_t seekable_size() const override {
    return watch_.first_size() - std::min(start_, watch_.first_size());
  }

  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> out) const override {
    const auto at = static_cast<off_t>(start_ + offset);
    const ssize_t count = ::pread(file_.get(), out.data(), out.size(), at);
    return std::max<ssize_t>(0, count);
  }

  Mapped map_at(std::uint64_t offset, std::size_t size) override {
    return mapper_.map(start_ + offset, size);
  }

  void check() const override { watch_.check(0); }

  [[nodiscard]] std::optional<int> whole_file_descriptor() const override {
    return start_ == 0 ? std::optional(file_.get()) : std::nullopt;
  }

  void skip(std::size_t size) override {
    done_ += size;
    skipped_ = true;
  }

  [[nodiscard]] std::uint64_t file_bytes_read() const override { return done_; }

 private:
  Descriptor file_;
  std::uint64_t start_;  // the initial offset, since standard input may be partly read already
  FileWatch watch_;
  FileMapper mapper_;
  std::uint64_t done_ = 0;
  bool skipped_ = false;  // the descriptor's offset lags `done_`, so `read` must seek
};

// Reads a pipe, a terminal, or anything else that is not a regular file.
class PipeSource final : public Source {
 public:
  explicit PipeSource(Descriptor file) : file_(std::move(file)) {
#ifdef F_SETPIPE_SZ
    // With the default 64 KiB buffer, the writer and the reader keep blocking each other. If
    // enlarging it fails, only speed suffers.
    ::fcntl(file_.get(), F_SETPIPE_SZ, 1 << 20);
#endif
  }

  std::optional<std::size_t> read(std::span<char> out) override {
    while (!ready_within(kCancelMilliseconds)) {
      if (cancelled_) throw Error("reading was cancelled");
    }
    const std::optional<std::size_t> count = read_descriptor(file_, out);
    in_bulk_ = count >= kBulk && out[*count - 1] != '\n';
    done_ += count.value_or(0);
    return count;
  }

  // After a large read that ended mid-line, more data is probably coming, so wait 1 ms for it.
  // Otherwise do not wait, because the writer may be waiting for our reply.
  bool stalled() override { return !ready_within(in_bulk_ ? 1 : 0); }
  [[nodiscard]] std::uint64_t file_bytes_read() const override { return done_; }
  void cancel() override { cancelled_ = true; }

 private:
  static constexpr std::size_t kBulk = 4096;
  static constexpr int kCancelMilliseconds = 20;

  [[nodiscard]] bool ready_within(int milliseconds) const {
    pollfd request{file_.get(), POLLIN, 0};
    const int ready = ::poll(&request, 1, milliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR);
  }

  Descriptor file_;
  std::uint64_t done_ = 0;
  bool in_bulk_ = false;
  std::atomic<bool> cancelled_ = false;
};

class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::optional<std::size_t> read(std::span<char> out) override {
    if (done_ == bytes_.size()) return std::nullopt;
    const std::size_t count = bytes_.copy(out.data(), out.size(), done_);
    done_ += count;
    return count;
  }

  [[nodiscard]] std::uint64_t seekable_size() const override { return bytes_.size(); }

  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> out) const override {
    return offset < bytes_.size() ? bytes_.copy(out.data(), out.size(), offset) : 0;
  }

  Mapped map_at(std::uint64_t offset, std::size_t size) override {
    if (offset + size > bytes_.size()) return {};
    return {std::string_view(bytes_).substr(offset, size)};
  }

  void skip(std::size_t size) override { done_ += size; }
  [[nodiscard]] std::uint64_t file_bytes_read() const override { return done_; }

 private:
  std::string bytes_;
  std::size_t done_ = 0;
};

}  // namespace

std::unique_ptr<Source> open_file(const std::string& path) {
  Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) throw system_failure("cannot open");
  struct stat status {};
  if (::fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode))
    return std::make_unique<FileSource>(std::move(file), status);
  return std::make_unique<PipeSource>(std::move(file));
}

std::unique_ptr<Source> from_memory(std::string bytes) {
  return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace nimsum
