// Writes results as JSON objects.
#pragma once

#include "io/formats/common/result_writer.h"
#include "io/formats/json/kept_members.h"

namespace nimsum {

MoveSyntax json_move_syntax(const Style& style);
// Appends a move, or with `list` a list of moves, adding the outer brackets. `moves` must be
// formatted in `json_move_syntax`.
void append_json_moves(Bytes& out, std::string_view moves, bool list);

// Writes the start of a result object: the members `file`, `case` and `id`, which identify its
// game.
class JsonOpener {
 public:
  explicit JsonOpener(const ResultShape& shape);

  // Returns the fixed text before the case number, such as `{"case":`.
  [[nodiscard]] std::string_view opening() const { return view(opening_); }
  // Appends the member `id`. An empty id is omitted, or written as null if the style shows ids.
  void append_id(std::string_view id, Bytes& out) const;

  void open_object(std::uint64_t case_number, std::string_view id, Bytes& out) const;
  // Opens the object for a bad record, and adds its member `error`.
  void open_error(const Batch& batch, std::size_t game, std::string_view cause, Bytes& out) const;

 private:
  Bytes opening_;
  bool always_id_;
};

// Formats each result as one JSON object: on a line of its own, as an array element, or bare.
class JsonResults : public ResultWriter {
 public:
  enum class Framing : std::uint8_t { none, lines, array };

  JsonResults(const ResultShape& shape, Framing framing);

  [[nodiscard]] Envelope envelope() const override;

  void write_one(Solution& solution, std::size_t i, Bytes& out) {
    formatter_.write_one(solution, i, out);
  }

 private:
  ResultFormatter& formatter() override { return formatter_; }
  void append_error(const Batch& batch, std::size_t game, std::string_view cause,
                    Bytes& out) override;

  void add_members(const Style& style);
  void append_kept(const Batch& batch, std::size_t game, bool is_error, Bytes& out);
  void append_game(const GamePointer& game, bool with_misere, Bytes& out);

  [[nodiscard]] std::string_view before_row() const {
    return framing_ == Framing::array ? ",\n" : "";
  }
  [[nodiscard]] std::string_view after_row() const {
    return framing_ == Framing::lines ? "}\n" : "}";
  }

  Framing framing_;
  JsonOpener opener_;
  ResultFormatter formatter_;
  std::optional<KeptMembers> kept_;
  GamePointer last_game_;
  Bytes game_json_;
};

}  // namespace nimsum
