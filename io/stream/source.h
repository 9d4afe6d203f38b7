#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/stream/mapping.h"

namespace nimsum {

// The smallest buffer passed to Source::read, which is enough for one UTF-8 character.
inline constexpr std::size_t kSmallestRead = 4;

// A field whose numbers were stored with less precision than a double, which their text does not
// show.
struct NarrowFloat {
  // The field's path in a record. A nullopt step matches any list element or map key.
  std::vector<std::optional<std::string>> path;
  int precision = 0;  // in bits: whole numbers from 2^precision on may have been rounded
};

// A producer of bytes: a file, a pipe, memory, or a decoder of another input.
class Source {
 public:
  virtual ~Source() = default;

  // Waits for input, and returns the number of bytes written to `out` (possibly 0), or nullopt at
  // the end. Throws Error if reading fails, and BadData if the data is corrupt.
  virtual std::optional<std::size_t> read(std::span<char> out) = 0;
  // Returns how many bytes `read_at` and `map_at` can reach, as measured when the source was
  // opened.
  [[nodiscard]] virtual std::uint64_t seekable_size() const { return 0; }
  // For a regular file, copies bytes from `offset` on and returns how many. It does not report
  // failures, which a later `read` or `check` detects. Thread-safe.
  [[nodiscard]] virtual std::size_t read_at(std::uint64_t /*offset*/,
                                            std::span<char> /*out*/) const {
    return 0;
  }
  // Maps `size` bytes at `offset`. The result is empty unless all of them can be mapped.
  // Thread-safe.
  virtual Mapped map_at(std::uint64_t /*offset*/, std::size_t /*size*/) { return {}; }
  // Throws Error if the file has changed since it was opened, other than by appending. Thread-safe.
  virtual void check() const {}
  // Advances `read` past bytes that were obtained from `read_at` or `map_at`.
  virtual void skip(std::size_t /*size*/) {}
  // Returns the file descriptor if this source is an entire regular file.
  [[nodiscard]] virtual std::optional<int> whole_file_descriptor() const { return std::nullopt; }
  // Returns the low-precision float fields, if this source makes records from typed columns
  // (Parquet).
  [[nodiscard]] virtual std::vector<NarrowFloat> narrow_floats() const { return {}; }
  // Whether `read` would block.
  virtual bool stalled() { return false; }
  // How much of the underlying file has been read.
  [[nodiscard]] virtual std::uint64_t file_bytes_read() const = 0;
  // Makes a waiting `read` fail soon. May be called from any thread.
  virtual void cancel() {}
};

// Opens a file, pipe or device for reading. "-" is standard input.
std::unique_ptr<Source> open_file(const std::string& path);
std::unique_ptr<Source> from_memory(std::string bytes);

}  // namespace nimsum
