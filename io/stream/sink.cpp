#include "io/stream/sink.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <filesystem>
#include <optional>

#include "io/base/error.h"
#include "io/stream/descriptor.h"
#include "io/stream/temporary.h"

namespace nimsum {
namespace {

namespace fs = std::filesystem;

class DirectSink final : public Sink {
 public:
  DirectSink(int descriptor, std::string name) : file_(descriptor), name_(std::move(name)) {
    if (descriptor < 0) throw system_failure(name_ + ": cannot write");
  }

  void write(std::string_view bytes) override { write_all(file_.get(), bytes, name_); }
  [[nodiscard]] bool is_terminal() const override { return ::isatty(file_.get()) != 0; }

 private:
  Descriptor file_;
  std::string name_;
};

class ReplacingSink final : public Sink {
 public:
  ReplacingSink(const fs::path& target, std::string name)
      : target_(target), name_(std::move(name)), file_(target.parent_path(), name_) {}

  void write(std::string_view bytes) override { write_all(file_.descriptor(), bytes, name_); }
  void finish() override { file_.move_to(target_); }

 private:
  std::string target_;
  std::string name_;
  TemporaryFile file_;
};

class MemorySink final : public Sink {
 public:
  explicit MemorySink(std::string& bytes) : bytes_(bytes) {}
  void write(std::string_view bytes) override { bytes_ += bytes; }

 private:
  std::string& bytes_;
};

// Opening such a path anew would empty a file that the shell is appending to.
std::optional<int> descriptor_named(std::string_view path) {
  if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
    int number = 0;
    const char* end = path.data() + path.size();
    if (path.starts_with(folder) &&
        std::from_chars(path.data() + folder.size(), end, number).ptr == end) {
      return number;
    }
  }
  return std::nullopt;
}

}  // namespace

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd request{descriptor, POLLOUT, 0};
      ::poll(&request, 1, -1);
    } else if (errno == EPIPE) {
      end_as_by_signal(SIGPIPE);
    } else if (errno != EINTR) {
      throw system_failure(name + ": cannot write");
    }
  }
}

std::unique_ptr<Sink> to_memory(std::string& bytes) { return std::make_unique<MemorySink>(bytes); }

std::unique_ptr<Sink> open_sink(const std::string& path) {
  constexpr int kMostLinks = 40;
  const std::string name = path == "-" ? "standard output" : path;
  if (const auto number = descriptor_named(path)) {
    return std::make_unique<DirectSink>(::dup(*number), name);
  }
  fs::path target = path;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(target, ignored); ++links) {
    target = target.parent_path() / fs::read_symlink(target, ignored);
    if (descriptor_named(target.native())) return open_sink(target);
  }
  struct stat status {};
  const bool exists = ::stat(target.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    return std::make_unique<DirectSink>(::open(path.c_str(), O_WRONLY | O_CLOEXEC), name);
  }
  if (exists ? ::access(target.c_str(), W_OK) != 0 : errno != ENOENT) {
    throw system_failure(name + ": cannot write");
  }
  return std::make_unique<ReplacingSink>(target, name);
}

}  // namespace nimsum
