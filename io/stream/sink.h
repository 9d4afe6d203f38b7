#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Lets one thread do a sink's conversion of rows before its turn to write.
class RowConverter {
 public:
  virtual ~RowConverter() = default;

  // Appends what the sink would make of these lines. False if they must go to the sink itself.
  virtual bool convert(std::string_view rows, Bytes& out) = 0;
  // Stands in for Sink::write, once for each such result and in their order.
  virtual void write(std::string_view converted) = 0;
};

// Where bytes go. Failures throw Error.
class Sink {
 public:
  virtual ~Sink() = default;

  virtual void write(std::string_view bytes) = 0;
  // A regular file appears only now. Without this call, what was at its path stays.
  virtual void finish() {}
  [[nodiscard]] virtual bool is_terminal() const { return false; }
  // Null unless it converts rows, and has written the first.
  virtual std::unique_ptr<RowConverter> make_converter() { return nullptr; }
};

// "-" is standard output. Devices and named pipes are written in place, symbolic links followed.
std::unique_ptr<Sink> open_sink(const std::string& path);

// The same, but a regular file is emptied and written where it is.
std::unique_ptr<Sink> open_in_place(const std::string& path);

// The descriptor that a path such as - or /dev/stderr stands for.
std::optional<int> descriptor_named(std::string_view path);

// Where a path leads through any symbolic links, even if no file is there yet.
std::string link_target(const std::string& path);

// For a terminal: shows control characters other than tabs and line feeds as escapes.
std::unique_ptr<Sink> showing_controls(std::unique_ptr<Sink> sink);

// Appends to `bytes`, which must outlive the sink.
std::unique_ptr<Sink> to_memory(std::string& bytes);

// Writes everything, or throws an error that says `name`. Dies of SIGPIPE if the reader is gone.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

}  // namespace nimsum
