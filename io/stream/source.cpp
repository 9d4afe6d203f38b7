#include "io/stream/source.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include <algorithm>
#include "io/base/error.h"
#include "io/stream/descriptor.h"

namespace nimsum {
namespace {

class FileSource final : public Source {
 public:
  explicit FileSource(Descriptor file)
      : file_(std::move(file)),
        first_size_(size()),
        start_(first_size_ ? ::lseek(file_.get(), 0, SEEK_CUR) : -1) {
#ifdef F_SETPIPE_SZ
    // A pipe of the default 64 KiB makes writer and reader take turns. Failure costs only speed.
    if (!first_size_) ::fcntl(file_.get(), F_SETPIPE_SZ, 1 << 20);
#endif
  }

  std::optional<std::size_t> read(std::span<char> out) override {
    while (!first_size_ && !ready_within(kCancelMilliseconds)) {
      if (cancelled_) throw Error("reading was cancelled");
    }
    const ssize_t count = ::read(file_.get(), out.data(), out.size());
    in_bulk_ = count >= kBulk && out[count - 1] != '\n';
    done_ += count > 0 ? static_cast<std::uint64_t>(count) : 0;
    if (count > 0) return static_cast<std::size_t>(count);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return 0;
    if (count < 0) throw system_failure("cannot read");
    if (first_size_ && size() < first_size_) throw Error("the file shrank while it was read");
    return std::nullopt;
  }

  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> out) const override {
    if (start_ < 0) return 0;
    const off_t at = start_ + static_cast<off_t>(offset);
    return std::max<ssize_t>(0, ::pread(file_.get(), out.data(), out.size(), at));
  }

  void skip(std::size_t size) override {
    done_ += size;
    ::lseek(file_.get(), static_cast<off_t>(size), SEEK_CUR);
  }

  // A writer in bulk is given a moment to go on. One that has ended its line may be waiting for us.
  bool stalled() override { return !first_size_ && !ready_within(in_bulk_ ? 1 : 0); }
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
  off_t start_;  // standard input may have been read in part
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

  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> out) const override {
    return offset < bytes_.size() ? bytes_.copy(out.data(), out.size(), offset) : 0;
  }

  void skip(std::size_t size) override { done_ += size; }
  [[nodiscard]] std::uint64_t file_bytes() const override { return done_; }

 private:
  std::string bytes_;
  std::size_t done_ = 0;
};

class BorrowedSource final : public Source {
 public:
  explicit BorrowedSource(Source& source) : source_(source) {}

  std::optional<std::size_t> read(std::span<char> out) override { return source_.read(out); }
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> out) const override {
    return source_.read_at(offset, out);
  }
  void skip(std::size_t size) override { source_.skip(size); }
  bool stalled() override { return source_.stalled(); }
  [[nodiscard]] std::uint64_t file_bytes() const override { return source_.file_bytes(); }

 private:
  Source& source_;
};

}  // namespace

std::unique_ptr<Source> borrowed(Source& source) {
  return std::make_unique<BorrowedSource>(source);
}

std::unique_ptr<Source> open_file(const std::string& path) {
  Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0) throw system_failure("cannot open");
  return std::make_unique<FileSource>(std::move(file));
}

std::unique_ptr<Source> from_memory(std::string bytes) {
  return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace nimsum
