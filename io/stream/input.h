// io/stream moves bytes in and out, and knows nothing about games. A `Source` (source.h) produces
// bytes from a file, a pipe or a decoder (decompress.h, parquet.h), and `Input` adds buffering and
// lookahead to it. `Head` (head.h) exposes the start of an input for format detection, and
// `BlockCutter` (block_cutter.h) then divides it into blocks, without copying if the file can be
// memory-mapped (mapping.h). Output goes to a `Sink` (sink.h), and chunked_sink.h compresses it in
// parallel.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/base/bytes.h"
#include "io/stream/source.h"

namespace nimsum {

// A half-open range of byte offsets in an input.
struct ByteRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

// A Source with a lookahead buffer, called the window. A read error looks like the end of the
// input, so that the games before it are still answered. A caller that reaches the end must
// therefore check `error()`.
class Input {
 public:
  struct ReadError {
    std::string cause;
    bool bad_data = false;  // true for corrupt data, false for an I/O failure
  };

  // The source is shared so that another owner can cancel it at any time.
  explicit Input(std::shared_ptr<Source> source) : source_(std::move(source)) {}

  // Returns the bytes that have been read ahead but not yet consumed.
  [[nodiscard]] std::string_view window() const { return view(ahead_).substr(used_); }
  // Reserves capacity so that views of the window stay valid, provided that nothing is consumed and
  // `fill` is called only while the window holds at most `size` bytes.
  void reserve(std::size_t size);

  // Extends the window with one read, which may add nothing. Returns false at the end of the input.
  bool fill();
  // Reads until the window holds `size` bytes or the input ends, and returns the window.
  std::string_view peek(std::size_t size);
  // Whether the unconsumed input begins with `prefix`. Blocks only until it matches or differs.
  bool starts_with(std::string_view prefix);
  void consume(std::size_t size);

  // Consumes up to `size` bytes and appends them to `out`. Waits for at least one byte unless the
  // input has ended, then reads only what is available without blocking. Bytes beyond the window
  // are read directly into `out`.
  void read_some(Bytes& out, std::size_t size);
  // Appends `size` bytes, or fewer if the input ends.
  void read_all(Bytes& out, std::size_t size);
  // Pushes back `tail`, which must be the last bytes consumed, so that they are read again.
  void put_back(std::string_view tail);

  // Maps the next `size` bytes of a regular file without consuming them. The result is empty if
  // they cannot be mapped. It never includes the file's last byte, so that the end of the file is
  // always detected by a read.
  Mapped map(std::size_t size);
  // Like `map`, but at any offset. Thread-safe.
  [[nodiscard]] Mapped map_at(std::uint64_t offset, std::size_t size) const;
  // Consumes bytes that were obtained by mapping or from `read_at`.
  void skip(std::size_t size);
  // Throws Error if the file has changed, which `read_at` does not detect. Thread-safe.
  void check() const { source_->check(); }
  // Throws Error if the mapped bytes may have been wrong, because the file has changed or a page
  // could not be read. Thread-safe.
  void check(const Mapped& mapped) const;

  // Replaces `out` with up to `size` bytes at `offset` of a regular file. For any other input,
  // `out` is left empty. Thread-safe.
  void read_at(std::uint64_t offset, std::size_t size, Bytes& out) const;
  // Like `read_at`, but throws Error if any bytes are missing or the file has changed.
  void read_exactly_at(ByteRange range, Bytes& out) const;
  // Returns the size of a regular file, or 0 for any other input. Thread-safe.
  [[nodiscard]] std::uint64_t seekable_size() const { return source_->seekable_size(); }

  [[nodiscard]] bool exhausted() const { return ended_ && window().empty(); }
  // Whether reading from the source would block.
  [[nodiscard]] bool stalled() const { return !ended_ && source_->stalled(); }
  [[nodiscard]] const std::optional<ReadError>& error() const { return error_; }
  void throw_if_failed() const;
  // Reports corrupt data as an I/O failure (Error) instead of as BadData.
  void treat_damage_as_read_error() {
    damage_is_bad_data_ = false;
    if (error_) error_->bad_data = false;
  }
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  // Returns the furthest offset that was consumed or mapped, including bytes that were put back.
  [[nodiscard]] std::uint64_t examined() const { return std::max(examined_, offset_); }
  [[nodiscard]] std::uint64_t file_bytes_read() const { return source_->file_bytes_read(); }
  [[nodiscard]] std::optional<int> whole_file_descriptor() const {
    return source_->whole_file_descriptor();
  }
  [[nodiscard]] std::vector<NarrowFloat> narrow_floats() const { return source_->narrow_floats(); }
  void cancel() const { source_->cancel(); }

 private:
  void move_window_to_front();
  std::size_t read_source(Bytes& out, std::size_t size);

  std::shared_ptr<Source> source_;
  Bytes ahead_;
  std::size_t used_ = 0;
  std::uint64_t offset_ = 0;
  std::uint64_t examined_ = 0;
  bool ended_ = false;
  bool damage_is_bad_data_ = true;
  std::optional<ReadError> error_;
};

}  // namespace nimsum
