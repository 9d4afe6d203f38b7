// Formats results as rows. The text, CSV and JSON formats all use this code.
//
// A format describes its row once, as literal text and columns. Results are then gathered into a
// tile of rows, which may span several slices, and a RowFormat writes the whole tile. Verdicts and
// simple moves (which take from one pile) are written in bulk. Other moves go to a MoveFormatter,
// and any other value is formatted separately for each row, as a cell of text.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/batch/solution.h"
#include "io/output/move_formatter.h"

namespace nimsum {

// The kinds of result row. Each outcome has two bits: the high one for games with extras (ids, or
// line endings from a script), and the low one for games without.
namespace rows {
inline constexpr RowKinds kLost = 0x11;
inline constexpr RowKinds kWonWithoutMove = 0x22;
inline constexpr RowKinds kSimpleMove = 0x44;
inline constexpr RowKinds kListedMove = 0x88;
inline constexpr RowKinds kWon = kWonWithoutMove | kSimpleMove | kListedMove;
inline constexpr RowKinds kWithoutExtras = 0x0F;
inline constexpr RowKinds kWithExtras = 0xF0;
}  // namespace rows

// How a format writes values.
struct ValueSyntax {
  // Appends a cell, which never holds a move or a list of moves.
  void (*append_cell)(Bytes& out, const Cell& cell);
  // Appends `moves` with any brackets or quotes that the format needs. `moves` is the text of one
  // move or, if `list` is set, of a list that may be empty. It is followed by padding.
  void (*append_moves)(Bytes& out, std::string_view moves, bool list);
  MoveSyntax moves;
};

class ResultFormatter {
 public:
  using CellWriter = std::function<void(Bytes& out, Solution& solution, std::size_t i)>;

  // `file` is the name of the input, for the `file` column.
  ResultFormatter(ValueSyntax syntax, std::string file, Simd simd);
  ResultFormatter(const ResultFormatter&) = delete;
  ResultFormatter& operator=(const ResultFormatter&) = delete;

  // Each add function appends an element to the rows of the given kinds.
  void add_text(std::string_view text, RowKinds kinds = kAllRows) { format_.add_text(text, kinds); }
  void add_column(const Column& column, RowKinds kinds = kAllRows);
  void add_cell(CellWriter write, RowKinds kinds = kAllRows);

  // Formats results from the start of `solution`, and returns how many. Stops early once `out`
  // reaches kEnoughOutput, or at a result that throws GameError. That error is rethrown only for
  // the first result. The last rows may stay buffered until `flush`.
  std::size_t write(Solution& solution, Bytes& out);
  void flush(Bytes& out);
  // Formats result `i` and flushes it. No other rows may be buffered.
  void write_one(Solution& solution, std::size_t i, Bytes& out);

 private:
  // A value that is formatted separately for each row: from `column`, or by `write` if that is
  // null.
  struct Cells {
    const Column* column;
    CellWriter write;
    RowKinds kinds;
    CellColumn cells;
  };

  // A cell whose text will come from the MoveFormatter when the tile is flushed.
  struct PendingMoves {
    CellColumn* cells;
    std::size_t row;
    // The end of this cell's rows in the MoveFormatter. They begin at the previous entry's `end`.
    std::size_t end;
    bool list;
  };

  void add_constant(const Cell& cell, RowKinds kinds);
  void add_cells(const Column* column, CellWriter write, RowKinds kinds);
  [[nodiscard]] bool add_simple_move(RowKinds kinds);

  void gather(Solution& solution, std::size_t first, std::size_t count);
  RowKinds gather_columns(const Solution& solution, std::size_t first, std::size_t count);
  void gather_cell(Cells& cells, Solution& solution, std::size_t i, std::size_t row);
  [[nodiscard]] std::size_t pending_bytes() const {
    return cell_bytes_ + (moves_ ? moves_->bytes() : 0);
  }

  ValueSyntax syntax_;
  std::string file_;
  Simd simd_;
  RowFormat format_;
  std::optional<MoveFormatter> moves_;  // created on first use
  RowKinds rows_with_cells_ = 0;
  bool uses_case_ = false;

  // The tile that is being gathered.
  std::size_t rows_ = 0;
  std::array<RowKinds, kTileRows + kPadding> kinds_{};
  NumberColumn cases_{};
  PartColumns parts_;
  std::vector<std::unique_ptr<Cells>> cells_;
  std::size_t cell_bytes_ = 0;
  std::vector<PendingMoves> pending_moves_;
};

}  // namespace nimsum
