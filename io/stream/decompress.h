// Detects an input's compression and text encoding from its first bytes, and decodes them.
#pragma once

#include "io/stream/input.h"

namespace nimsum {

// Decompresses gzip and zstd, and converts Parquet to JSON Lines. Returns any other input
// unchanged. For Parquet, `name=value` folders in `path` become extra columns.
Input decompressed(Input input, std::string_view path = {});
// Skips a UTF-8 byte-order mark, and converts UTF-16 that has a byte-order mark to UTF-8.
Input as_utf8(Input input);

inline Input open_decompressed(std::unique_ptr<Source> source, std::string_view path = {}) {
  return as_utf8(decompressed(Input(std::move(source)), path));
}

// A source that converts the bytes of another input.
class Converter : public Source {
 public:
  explicit Converter(Input inner) : inner_(std::move(inner)) {}

  std::optional<std::size_t> read(std::span<char> out) final;
  bool stalled() final { return needs_input_ && inner_.stalled(); }
  [[nodiscard]] std::uint64_t file_bytes_read() const final { return inner_.file_bytes_read(); }
  void cancel() final { inner_.cancel(); }

 protected:
  // The result of one call to `convert`.
  struct Step {
    std::size_t used = 0;  // bytes consumed
    std::size_t made = 0;  // bytes produced
    std::string damage;    // an error, thrown after the bytes produced have been read; or empty
  };

  virtual Step convert(std::string_view in, std::span<char> out) = 0;
  // Called at the end of the input, with the bytes that `convert` left unconsumed. Returns an error
  // message if the data is truncated, or "" otherwise.
  [[nodiscard]] virtual std::string unfinished(std::string_view left) const = 0;

 private:
  Input inner_;
  bool needs_input_ = false;
  std::string damage_;
};

}  // namespace nimsum
