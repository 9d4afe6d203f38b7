// Writing games, for `gen` and `convert`.
#pragma once

#include <memory>
#include <optional>

#include "io/frame/record.h"
#include "io/slice.h"
#include "io/stream/sink.h"

namespace nimsum {

enum class GameFormat : std::uint8_t { text, jsonl, csv, piles };

struct GameShape {
  GameFormat format = GameFormat::text;
  // For text.
  Layout layout = Layout::counted;
  std::optional<Record> record;
  std::string_view record_flag;
  std::optional<std::uint64_t> count;  // if it is known, nothing needs spooling
  // For CSV, which must name its columns first.
  GamePointer usual;
  bool any_rule = false;     // games may differ from `usual`
  bool with_fields = false;  // they may have ids and answers
};

class GameWriter {
 public:
  explicit GameWriter(std::unique_ptr<Sink> sink) : sink_(std::move(sink)) {}
  virtual ~GameWriter() = default;

  // May run beside anything. As `write_some`; GameError means a game that the format cannot hold.
  virtual std::size_t format(const Slice& slice, Bytes& out) const = 0;
  // Serial, and in order: some games, and what `format` made of them.
  virtual void write(const Slice& /*slice*/, std::string_view formatted) { emit(formatted); }
  // Hands on what has been written. Games with rules of their own would else cost a call each.
  void flush();
  void finish();
  // Before any compression.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 protected:
  void emit(std::string_view bytes);

 private:
  // Emits what comes after the last game.
  virtual void conclude() {}

  std::unique_ptr<Sink> sink_;
  Bytes waiting_;
  std::uint64_t bytes_ = 0;
};

std::unique_ptr<GameWriter> make_game_writer(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<GameWriter> make_text_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<GameWriter> make_json_games(std::unique_ptr<Sink> sink);
std::unique_ptr<GameWriter> make_csv_games(std::unique_ptr<Sink> sink, const GameShape& shape);
std::unique_ptr<GameWriter> make_piles_games(std::unique_ptr<Sink> sink);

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
