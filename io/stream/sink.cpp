#include "io/stream/sink.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <filesystem>

#include "core/base/serial_time.h"
#include "io/base/error.h"
#include "io/base/escape.h"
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

// Writes to a temporary file in the target's folder, and renames it to the target in `finish`.
class ReplacingSink final : public Sink {
 public:
  ReplacingSink(const fs::path& target, std::string name)
      : target_(target), name_(std::move(name)), file_(target.parent_path(), name_) {
    file_.copy_permissions_from(target_);
  }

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

class ControlsSink final : public Sink {
 public:
  explicit ControlsSink(std::unique_ptr<Sink> out) : out_(std::move(out)) {}

  void write(std::string_view bytes) override { out_->write(without_controls(bytes, "\t\n")); }
  void finish() override { out_->finish(); }
  [[nodiscard]] bool is_terminal() const override { return out_->is_terminal(); }

 private:
  std::unique_ptr<Sink> out_;
};

}  // namespace

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  const ExcludedFromSerialTime writing;
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd request{descriptor, POLLOUT, 0};
      ::poll(&request, 1, -1);
    } else if (errno == EPIPE) {
      exit_by_signal(SIGPIPE);
    } else if (errno != EINTR) {
      throw system_failure(name + ": cannot write");
    }
  }
}

std::unique_ptr<Sink> to_memory(std::string& bytes) { return std::make_unique<MemorySink>(bytes); }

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

std::string link_target(const std::string& path) {
  constexpr int kMostLinks = 40;
  fs::path target = path;
  std::error_code ignored;
  for (int links = 0;
       links < kMostLinks && !descriptor_named(target.native()) && fs::is_symlink(target, ignored);
       ++links) {
    target = target.parent_path() / fs::read_symlink(target, ignored);
  }
  return target;
}

std::unique_ptr<Sink> escaping_controls(std::unique_ptr<Sink> sink) {
  return std::make_unique<ControlsSink>(std::move(sink));
}

std::unique_ptr<Sink> open_in_place(const std::string& path) {
  // Reopening /dev/stdout would truncate a file that the shell is appending to, so use dup instead.
  const std::optional<int> number = descriptor_named(link_target(path));
  const int descriptor = number
                             ? ::dup(*number)
                             : ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  return std::make_unique<DirectSink>(descriptor, path == "-" ? "standard output" : path);
}

std::unique_ptr<Sink> open_sink(const std::string& path) {
  const std::string target = link_target(path);
  if (descriptor_named(target)) return open_in_place(path);
  struct stat status {};
  const bool exists = ::stat(target.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) return open_in_place(path);
  if (exists ? ::access(target.c_str(), W_OK) != 0 : errno != ENOENT) {
    throw system_failure(path + ": cannot write");
  }
  return std::make_unique<ReplacingSink>(target, path);
}

}  // namespace nimsum
