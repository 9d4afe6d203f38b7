#include "io/stream/duckdb.h"

#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>

#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/unicode.h"
#include "io/stream/descriptor.h"
#include "io/stream/process.h"
#include "io/stream/sink.h"

namespace nimsum {
namespace {

// With one thread, DuckDB keeps the rows in order using little memory. The other settings stop it
// from downloading extensions and creating temporary files.
constexpr std::string_view kDuckSettings =
    "SET autoinstall_known_extensions = false; SET threads = 1; SET temp_directory = ''; ";

constexpr std::string_view kLoadParameters =
    "SET VARIABLE json = (SELECT content FROM read_text('/dev/fd/3')); SET VARIABLE parameters = "
    "json_transform(getvariable('json'), json_structure(getvariable('json'))); ";

Descriptor file_in_memory(std::string_view bytes) {
  Descriptor file(::memfd_create("duckdb", MFD_CLOEXEC));
  if (file.get() < 0) throw system_failure("cannot make a file in memory");
  write_all(file.get(), bytes, "a file in memory");
  return file;
}

class DuckDb final : public Source {
 public:
  DuckDb(std::string_view statements, int file, std::string_view parameters)
      : errors_(file_in_memory("")) {
    const std::string sql =
        str::format("{}{}{}", kDuckSettings, parameters.empty() ? "" : kLoadParameters, statements);
    const auto [reading, writing] = Pipe::open();
    output_ = open_file(str::format("/dev/fd/{}", reading.get()));
    // `-init /dev/null` skips the user's ~/.duckdbrc, which could change the output.
    child_ = start_process({"duckdb", "-batch", "-init", "/dev/null", "-c", sql},
                           {file, writing.get(), errors_.get(), file_in_memory(parameters).get()});
    if (child_ < 0 && errno == ENOENT)
      throw Error(
          "Parquet needs the program duckdb on the PATH; conda-forge has it as duckdb-cli, and so "
          "does duckdb.org");
    if (child_ < 0) throw system_failure("Parquet needs duckdb, which cannot be run");
  }
  DuckDb(const DuckDb&) = delete;
  DuckDb& operator=(const DuckDb&) = delete;
  ~DuckDb() override {
    if (child_ == 0) return;
    ::kill(-child_, SIGKILL);
    ::waitpid(child_, nullptr, 0);
  }

  std::optional<std::size_t> read(std::span<char> out) override {
    const std::optional<std::size_t> count = output_->read(out);
    if (!count && child_ != 0) reap();
    return count;
  }
  [[nodiscard]] std::uint64_t file_bytes_read() const override {
    return output_->file_bytes_read();
  }
  void cancel() override { output_->cancel(); }

 private:
  void reap() {
    int status = 0;
    // If SIGCHLD is ignored, waitpid fails and the exit status is unknown.
    const bool known = ::waitpid(std::exchange(child_, 0), &status, 0) > 0;
    std::string message(1024, '\0');
    message.resize(std::max<ssize_t>(0, ::pread(errors_.get(), message.data(), message.size(), 0)));
    if (known ? status == 0 : message.empty()) return;
    const std::string_view text = trimmed(message);
    throw Error(str::format("duckdb failed on this Parquet file: {}",
                            text.empty() ? "it gave no reason"
                                         : without_controls(text.substr(0, text.find('\n')), "")));
  }

  Descriptor errors_;
  std::unique_ptr<Source> output_;
  pid_t child_ = 0;
};

}  // namespace

std::unique_ptr<Source> run_duckdb(std::string_view statements, int file,
                                   std::string_view parameters) {
  return std::make_unique<DuckDb>(statements, file, parameters);
}

}  // namespace nimsum
