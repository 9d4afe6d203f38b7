#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Some sinks convert the JSON Lines rows written to them into another format, such as CSV. A
// RowConverter lets a worker thread do that conversion in parallel, before the ordered write.
class RowConverter {
 public:
  virtual ~RowConverter() = default;

  // Appends the converted rows to `out`. Returns false if they must be passed to Sink::write
  // instead.
  virtual bool convert(std::string_view rows, Bytes& out) = 0;
  // Writes the output of `convert`, in place of Sink::write. Must be called once per result, in
  // order.
  virtual void write(std::string_view converted) = 0;
};

// A destination for bytes. Failures throw Error.
class Sink {
 public:
  virtual ~Sink() = default;

  virtual void write(std::string_view bytes) = 0;
  // Completes the output. A regular file appears at its path only now; without this call, any
  // existing file is left untouched.
  virtual void finish() {}
  [[nodiscard]] virtual bool is_terminal() const { return false; }
  // Returns null unless this sink converts rows and has already written its first row.
  virtual std::unique_ptr<RowConverter> make_converter() { return nullptr; }
};

// Opens an output; "-" is standard output. A regular file is replaced atomically by `finish`.
// Devices and named pipes are written in place, and symbolic links are followed.
std::unique_ptr<Sink> open_sink(const std::string& path);

// Like `open_sink`, but truncates a regular file and writes to it directly.
std::unique_ptr<Sink> open_in_place(const std::string& path);

// Returns the descriptor that a path such as "-" or /dev/stderr refers to, if any.
std::optional<int> descriptor_named(std::string_view path);

// Follows any symbolic links and returns the final path, even if no file exists there yet.
std::string link_target(const std::string& path);

// Wraps a sink to escape control characters other than tab and line feed, for output to a terminal.
std::unique_ptr<Sink> escaping_controls(std::unique_ptr<Sink> sink);

// Appends to `bytes`, which must outlive the sink.
std::unique_ptr<Sink> to_memory(std::string& bytes);

// Writes all the bytes, or throws an Error that mentions `name`. If the reading end of a pipe is
// closed, the process terminates with SIGPIPE.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

}  // namespace nimsum
