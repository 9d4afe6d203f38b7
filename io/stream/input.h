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

// Offsets in an input.
struct ByteRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

// A source with a window on what comes next. An error of the source looks like its end, so that
// the games before it are still answered; whoever reaches the end must ask for `error`.
class Input {
 public:
  struct ReadError {
    std::string cause;
    bool bad_data = false;  // the bytes arrived, and were damaged
  };

  // Whoever keeps a share of the source can cancel it at any time.
  explicit Input(std::shared_ptr<Source> source) : source_(std::move(source)) {}

  [[nodiscard]] std::string_view window() const { return view(ahead_).substr(used_); }
  // Keeps the window from moving while it grows past `size` bytes and nothing is consumed.
  void reserve(std::size_t size);

  // Widens the window by one read, which may add nothing. False at the end.
  bool fill();
  // The window, once it holds `size` bytes or the input has ended.
  std::string_view peek(std::size_t size);
  // Waits no longer than it takes to tell.
  bool starts_with(std::string_view prefix);
  void consume(std::size_t size);

  // Appends up to `size` bytes: at least one unless the input has ended, and then as many as come
  // without a wait. What lies beyond the window is read straight into `out`.
  void read_some(Bytes& out, std::size_t size);
  // Appends `size` bytes, or fewer if the input ends.
  void read_all(Bytes& out, std::size_t size);
  // Returns the tail of what was last read.
  void put_back(std::string_view tail);

  // The next `size` bytes of a regular file, without a copy; or none. The last byte of a file is
  // never among them, so that its end is always met by a read.
  Mapped map(std::size_t size);
  // The same anywhere in the file. Thread-safe.
  [[nodiscard]] Mapped map_at(std::uint64_t offset, std::size_t size) const;
  // Passes over bytes that were mapped, or that `read_at` gives.
  void skip(std::size_t size);
  // Throws Error if the file has changed, which `read_at` does not notice. Thread-safe.
  void check() const { source_->check(); }
  // Throws Error unless these were the file's true bytes up to now. Thread-safe.
  void check(const Mapped& mapped) const;

  // Copies up to `size` bytes of a regular file, and nothing of any other input. Thread-safe.
  void read_at(std::uint64_t offset, std::size_t size, Bytes& out) const;
  // The same, but throws Error unless it has all the bytes and the file is unchanged.
  void read_exactly_at(ByteRange range, Bytes& out) const;
  // The size of a regular file, or 0. Thread-safe.
  [[nodiscard]] std::uint64_t seekable_size() const { return source_->seekable_size(); }

  [[nodiscard]] bool exhausted() const { return ended_ && window().empty(); }
  [[nodiscard]] bool stalled() const { return !ended_ && source_->stalled(); }
  [[nodiscard]] const std::optional<ReadError>& error() const { return error_; }
  void throw_if_failed() const;
  // Makes damaged bytes count as a failed read.
  void treat_damage_as_read_error() {
    damage_is_bad_data_ = false;
    if (error_) error_->bad_data = false;
  }
  [[nodiscard]] std::uint64_t offset() const { return offset_; }
  // The end of all that was taken or mapped, including what was put back.
  [[nodiscard]] std::uint64_t examined() const { return std::max(examined_, offset_); }
  [[nodiscard]] std::uint64_t file_bytes() const { return source_->file_bytes(); }
  [[nodiscard]] std::optional<int> whole_file() const { return source_->whole_file(); }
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
