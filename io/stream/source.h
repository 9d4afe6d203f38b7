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

// A source is always offered room for one whole character.
inline constexpr std::size_t kSmallestRead = 4;

// Numbers that were stored with less precision than a double has, which their text does not show.
struct NarrowFloat {
  // The names that lead to them in a record. A step without one is any element or key of a map.
  std::vector<std::optional<std::string>> path;
  int precision = 0;  // in bits: whole numbers from 2^precision on may have been rounded
};

// Where bytes come from.
class Source {
 public:
  virtual ~Source() = default;

  // Waits for input, then gives how many bytes it made of it (perhaps none), or nothing at the end.
  // Throws Error if reading fails, BadData if what was read is damaged.
  virtual std::optional<std::size_t> read(std::span<char> out) = 0;
  // How many bytes `read_at` and `map_at` can reach, as of the start.
  [[nodiscard]] virtual std::uint64_t seekable_size() const { return 0; }
  // Where the bytes lie in a regular file, copies those from `offset` on and gives how many. It
  // leaves any failure for `read` or `check` to meet. Thread-safe.
  [[nodiscard]] virtual std::size_t read_at(std::uint64_t /*offset*/,
                                            std::span<char> /*out*/) const {
    return 0;
  }
  // The same bytes without a copy: all of them, or none. Thread-safe.
  virtual Mapped map_at(std::uint64_t /*offset*/, std::size_t /*size*/) { return {}; }
  // Throws Error if the file has changed under its reader. Thread-safe.
  virtual void check() const {}
  // Passes over bytes that `read_at` or `map_at` has given.
  virtual void skip(std::size_t /*size*/) {}
  // Its descriptor, if the bytes are all of a regular file.
  [[nodiscard]] virtual std::optional<int> whole_file() const { return std::nullopt; }
  // Those among its records, if it makes records from typed columns.
  [[nodiscard]] virtual std::vector<NarrowFloat> narrow_floats() const { return {}; }
  // Whether `read` would keep us waiting.
  virtual bool stalled() { return false; }
  // How much of the underlying file has been read.
  [[nodiscard]] virtual std::uint64_t file_bytes() const = 0;
  // Makes a waiting `read` fail soon. May be called from any thread.
  virtual void cancel() {}
};

// "-" is standard input.
std::unique_ptr<Source> open_file(const std::string& path);
std::unique_ptr<Source> from_memory(std::string bytes);

}  // namespace nimsum
