// Writing games, for `gen` and `convert`.
#pragma once

#include <memory>
#include <optional>

#include "io/batch/slice.h"
#include "io/formats/common/record.h"
#include "io/stream/sink.h"

namespace nimsum {

struct GameShape {
  // For text.
  Layout layout = Layout::counted;
  std::optional<Record> record;
  std::string_view record_flag;
  std::optional<std::uint64_t> count;  // if it is known, nothing needs spooling
  // For CSV, which must name its columns first.
  GamePointer default_game;
  bool any_rule = false;     // games may differ from `default_game`
  bool with_fields = false;  // they may have ids and answers
};

class GameWriter {
 public:
  explicit GameWriter(std::unique_ptr<Sink> sink) : sink_(std::move(sink)) {}
  virtual ~GameWriter() = default;

  // Spells the first games of the slice, and gives how many. Throws GameError for a game that the
  // format cannot hold. Thread-safe.
  virtual std::size_t format(const Slice& slice, Bytes& out) const = 0;
  // Takes the games in their order, with what `format` made of them.
  virtual void write(const Slice& /*slice*/, std::string_view formatted) { emit(formatted); }

  // Passes what has been gathered to the sink.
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

  // Before any compression.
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

// `write_some` over the positions of a slice, at their own width.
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
