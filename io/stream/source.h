#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace nimsum {

// A source is always offered room for one whole character.
inline constexpr std::size_t kSmallestRead = 4;

// Where bytes come from.
class Source {
 public:
  virtual ~Source() = default;

  // Waits for input, then gives how many bytes it made of it (perhaps none), or nothing at the end.
  // Throws Error if reading fails, BadData if what was read is damaged.
  virtual std::optional<std::size_t> read(std::span<char> out) = 0;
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
