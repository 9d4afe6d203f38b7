// The one way from results to rows, for text, CSV and JSON alike.
//
// A format describes its row once, as literal text and columns. Results are then gathered into a
// tile, over as many slices as that takes, and a RowFormat writes the whole tile. The verdict and a
// simple move cost no code for each row. Other moves go to a MoveFormatter, and any other value
// becomes a cell of text.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/batch/solution.h"
#include "io/output/move_formatter.h"

namespace nimsum {

// The kinds of a result's row. Each has a bit for games with extras, which are ids or a script's
// line endings, and one for games without.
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
  // For a cell that holds no move.
  void (*append_cell)(Bytes& out, const Cell& cell);
  // Adds any brackets or quotes to the text of a move, or of a list of them that may be empty. The
  // text is padded.
  void (*append_moves)(Bytes& out, std::string_view moves, bool list);
  MoveSyntax moves;
};

class ResultFormatter {
 public:
  using CellWriter = std::function<void(Bytes& out, Solution& solution, std::size_t i)>;

  // `file` holds the games.
  ResultFormatter(ValueSyntax syntax, std::string file, Simd simd);
  ResultFormatter(const ResultFormatter&) = delete;
  ResultFormatter& operator=(const ResultFormatter&) = delete;

  // Each of these extends the rows of the given kinds.
  void add_text(std::string_view text, RowKinds kinds = kAllRows) { format_.add_text(text, kinds); }
  void add_column(const Column& column, RowKinds kinds = kAllRows);
  void add_cell(CellWriter write, RowKinds kinds = kAllRows);

  // Takes the first results, until `out` is large enough or one throws GameError, and gives how
  // many. The error gets through only if that would be none. The last rows may wait for `flush`.
  std::size_t write(Solution& solution, Bytes& out);
  void flush(Bytes& out);
  // One result, at once.
  void write_one(Solution& solution, std::size_t i, Bytes& out);

 private:
  // A value that is worked out for each row, by one of the two.
  struct Cells {
    const Column* column;
    CellWriter write;
    RowKinds kinds;
    CellColumn cells;
  };

  // A cell whose text the MoveFormatter has yet to write.
  struct WaitingMoves {
    CellColumn* cells;
    std::size_t row;
    std::size_t
        end;  // among the MoveFormatter's rows, where it begins at the end of the one before
    bool list;
  };

  void add_constant(const Cell& cell, RowKinds kinds);
  void add_cells(const Column* column, CellWriter write, RowKinds kinds);
  [[nodiscard]] bool add_simple_move(RowKinds kinds);

  void gather(Solution& solution, std::size_t first, std::size_t count);
  RowKinds gather_columns(const Solution& solution, std::size_t first, std::size_t count);
  void gather_cell(Cells& cells, Solution& solution, std::size_t i, std::size_t row);
  [[nodiscard]] std::size_t waiting_bytes() const {
    return cell_bytes_ + (moves_ ? moves_->bytes() : 0);
  }

  ValueSyntax syntax_;
  std::string file_;
  Simd simd_;
  RowFormat format_;
  std::optional<MoveFormatter> moves_;  // made when it is first needed
  RowKinds rows_with_cells_ = 0;
  bool uses_case_ = false;

  // The tile.
  std::size_t rows_ = 0;
  std::array<RowKinds, kTileRows + kPadding> kinds_{};
  NumberColumn cases_{};
  PartColumns parts_;
  std::vector<std::unique_ptr<Cells>> cells_;
  std::size_t cell_bytes_ = 0;
  std::vector<WaitingMoves> waiting_;
};

}  // namespace nimsum
