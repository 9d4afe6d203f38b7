#include "io/stream/source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "io/base/error.h"
#include "io/stream/descriptor.h"

namespace nimsum {
namespace {

class FileSource final : public Source {
 public:
  explicit FileSource(Descriptor file) : file_(std::move(file)), first_size_(size()) {
#ifdef F_SETPIPE_SZ
    // A pipe of the default 64 KiB makes writer and reader take turns. ReadError costs only speed.
    if (!first_size_) ::fcntl(file_.get(), F_SETPIPE_SZ, 1 << 20);
#endif
  }

  std::optional<std::size_t> read(std::span<char> out) override {
    while (!first_size_ && !ready_within(kCancelMilliseconds)) {
      if (cancelled_) throw Error("reading was cancelled");
    }
    const ssize_t count = ::read(file_.get(), out.data(), out.size());
    last_count_ = count;
    done_ += count > 0 ? static_cast<std::uint64_t>(count) : 0;
    if (count > 0) return static_cast<std::size_t>(count);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return 0;
    if (count < 0) throw system_failure("cannot read");
    if (first_size_ && size() < first_size_) throw Error("the file shrank while it was read");
    return std::nullopt;
  }

  // A writer in bulk is given a moment to go on. One that sent just a line is likely waiting for
  // us.
  bool stalled() override { return !first_size_ && !ready_within(last_count_ >= kBulk ? 1 : 0); }
  [[nodiscard]] std::uint64_t file_bytes() const override { return done_; }
  void cancel() override { cancelled_ = true; }

 private:
  static constexpr ssize_t kBulk = 4096;
  static constexpr int kCancelMilliseconds = 20;

  // Only a regular file has one.
  [[nodiscard]] std::optional<off_t> size() const {
    struct stat status {};
    if (::fstat(file_.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return status.st_size;
  }

  [[nodiscard]] bool ready_within(int milliseconds) const {
    pollfd request{file_.get(), POLLIN, 0};
    const int ready = ::poll(&request, 1, milliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR);
  }

  Descriptor file_;
  std::optional<off_t> first_size_;
  std::uint64_t done_ = 0;
  ssize_t last_count_ = 0;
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

  [[nodiscard]] std::uint64_t file_bytes() const override { return done_; }

 private:
  std::string bytes_;
  std::size_t done_ = 0;
};

}  // namespace

std::unique_ptr<Source> open_file(const std::string& path) {
  Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) throw system_failure("cannot open");
  return std::make_unique<FileSource>(std::move(file));
}

std::unique_ptr<Source> from_memory(std::string bytes) {
  return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace nimsum
