// The interface for writing games to a file, as the `gen` and `convert` commands do.
#pragma once

#include <memory>
#include <optional>

#include "io/batch/slice.h"
#include "io/formats/common/record.h"
#include "io/stream/sink.h"

namespace nimsum {

// What a GameWriter must know before it sees the first game.
struct GameShape {
  // Used by the text format.
  Layout layout = Layout::counted;
  std::optional<Record> record;
  std::string_view record_flag;        // the option that sets `record`, for messages
  std::optional<std::uint64_t> count;  // the number of games; if known, they need not be spooled
  // Used by CSV, which must choose its columns before the first row.
  GamePointer default_game;
  bool any_rule = false;     // games may have rules other than `default_game`
  bool with_fields = false;  // games may have ids and answers
};

// Writes games in one format. Threads call `format` in parallel, and its output is then passed to
// `write` in order.
class GameWriter {
 public:
  explicit GameWriter(std::unique_ptr<Sink> sink) : sink_(std::move(sink)) {}
  virtual ~GameWriter() = default;

  // Formats as many of the slice's games as fit in one chunk of output, and returns their number.
  // Throws GameError for a game that the format cannot represent. Thread-safe.
  virtual std::size_t format(const Slice& slice, Bytes& out) const = 0;
  // Writes the text that `format` produced for the slice. Must be called in the order of the games.
  virtual void write(const Slice& /*slice*/, std::string_view formatted) { emit(formatted); }

  // Writes the buffered output to the sink.
  void flush() {
    sink_->write(view(waiting_));
    waiting_.clear();
  }

  void finish() {
    conclude();
    flush();
    sink_->finish();
  }

  // Whether the ids and answers of the games are written too.
  [[nodiscard]] virtual bool keeps_fields() const { return false; }

  // The number of bytes emitted so far, before any compression.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 protected:
  void emit(std::string_view bytes) {
    append(waiting_, bytes);
    bytes_ += bytes.size();
    if (waiting_.size() >= kEnoughOutput) flush();
  }

 private:
  // Emits what comes after the last game.
  virtual void conclude() {}

  std::unique_ptr<Sink> sink_;
  Bytes waiting_;
  std::uint64_t bytes_ = 0;
};

// Calls `write(i, position)` for the slice's games, with the piles in their stored integer type.
// Stops when `write_some` does, and returns the number of games written.
template <class Write>
std::size_t write_positions(const Slice& slice, Bytes& out, Write write) {
  return std::visit(
      [&](auto typed) {
        return write_some(slice.run.games, out,
                          [&](std::size_t i) { write(i, slice.run.position(typed, i)); });
      },
      slice.run.numbers);
}

}  // namespace nimsum
