#pragma once

#include <deque>
#include <string>
#include <vector>

#include "io/output/row_format.h"
#include "io/output/style.h"

namespace nimsum {

// How a format writes moves, leaving aside any brackets or quotes around them all.
struct MoveSyntax {
  Template part;
  std::string between_moves;
  char between_pieces = '+';  // of a pile that was split
  unsigned index_base = 1;
};

// The numbers of parts that neither split nor grow, for a tile of rows.
struct PartColumns {
  // `copy` fills only the columns that have been asked for.
  const NumberColumn& use(const Column& column);
  void set(std::size_t row, Pile pile, Pile size, Pile left) {
    piles[row] = pile;
    sizes[row] = size;
    takes[row] = size - std::min(left, size);
    lefts[row] = left;
  }
  // Puts the simple moves of some games into the rows from `row` on.
  void copy(const FirstMoves& moves, std::size_t first, std::size_t count, unsigned index_base,
            std::size_t row);

  NumberColumn piles{};
  NumberColumn sizes{};
  NumberColumn takes{};
  NumberColumn lefts{};

 private:
  std::vector<const NumberColumn*> used_;
};

// Formats moves of any shape, and lists of them. Each part of a move is a row of a RowFormat, so
// the text of some moves is a range of rows.
class MoveFormatter {
 public:
  MoveFormatter(MoveSyntax syntax, Simd simd);
  MoveFormatter(const MoveFormatter&) = delete;
  MoveFormatter& operator=(const MoveFormatter&) = delete;

  // Whether a move is written as a whole, with the piles after it, and not part by part.
  [[nodiscard]] bool needs_after() const { return needs_after_; }

  // Adds a move that has a part, which begins a list or continues the last.
  void add(Move move, bool begins_list, std::span<const Uint128> after = {});
  // The same for a whole list, unless `needs_after`.
  void add(const MoveList& moves);
  // The rows that have been added.
  [[nodiscard]] std::size_t rows() const { return ends_.size() + pending_; }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  // The text of some rows. It lasts until more are added.
  std::string_view text(std::size_t begin, std::size_t end);
  void clear();

 private:
  // A column of the template whose text is no single number, in rows of these kinds.
  struct Cells {
    const Column* column;
    RowKinds kinds;
    CellColumn cells;
  };

  // `move_end` points at where each move ends among the parts. `place` is that of the first part.
  void add_parts(std::span<const Part> parts, const std::size_t* move_end, RowKinds place,
                 bool one_of_several, std::span<const Uint128> after);
  void add_cells(std::size_t row, const Part& part, bool one_of_several,
                 std::span<const Uint128> after);
  void write_tile(std::size_t rows);

  MoveSyntax syntax_;
  bool needs_after_;
  RowFormat format_;
  PartColumns parts_;
  std::deque<Cells> cells_;
  std::array<RowKinds, kTileRows + kPadding> kinds_{};
  std::size_t pending_ = 0;  // rows of the tile
  Bytes text_;
  Buffer<std::size_t> ends_;  // of each row in the text
};

}  // namespace nimsum
