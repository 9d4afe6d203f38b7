// Undoing what a file was wrapped in, which is told by its first bytes.
#pragma once

#include "io/stream/input.h"

namespace nimsum {

// Unpacks gzip, zstd and Parquet. The folders in the `path` of a Parquet file may add columns to
// it.
Input decompressed(Input input, std::string_view path = {});
// Drops a UTF-8 mark, and turns UTF-16 with a mark into UTF-8.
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
  [[nodiscard]] std::uint64_t file_bytes() const final { return inner_.file_bytes(); }
  void cancel() final { inner_.cancel(); }

 protected:
  struct Step {
    std::size_t used = 0;
    std::size_t made = 0;
    std::string damage;  // reported once what was made has been read
  };

  virtual Step convert(std::string_view in, std::span<char> out) = 0;
  // What is wrong with ending here, with `left` unused; or nothing.
  [[nodiscard]] virtual std::string unfinished(std::string_view left) const = 0;

 private:
  Input inner_;
  bool needs_input_ = false;
  std::string damage_;
};

}  // namespace nimsum
