#pragma once

#include <deque>
#include <string>
#include <vector>

#include "io/output/row_format.h"
#include "io/output/style.h"

namespace nimsum {

// How a format writes moves, apart from any enclosing brackets or quotes.
struct MoveSyntax {
  Template part;
  std::string between_moves;
  char between_pieces = '+';  // separates the pieces of a split pile
  unsigned index_base = 1;
};

// The number columns {pile}, {size}, {take} and {left} for a tile of rows. They hold simple parts
// of moves, which shrink a pile without splitting it.
struct PartColumns {
  // Returns the numbers for `column`, and marks them as used. `copy` may skip unused columns.
  const NumberColumn& use(const Column& column);
  void set(std::size_t row, Pile pile, Pile size, Pile left) {
    piles[row] = pile;
    sizes[row] = size;
    takes[row] = size - std::min(left, size);
    lefts[row] = left;
  }
  // Copies the simple moves of `count` games, starting at game `first`, into the rows from `row`
  // on.
  void copy(const FirstMoves& moves, std::size_t first, std::size_t count, unsigned index_base,
            std::size_t row);

  NumberColumn piles{};
  NumberColumn sizes{};
  NumberColumn takes{};
  NumberColumn lefts{};

 private:
  std::vector<const NumberColumn*> used_;
};

// Formats moves of any shape, and lists of moves. Each part of a move (the change to one pile) is
// one row of a RowFormat, so the text of a move or a list is a range of rows.
class MoveFormatter {
 public:
  MoveFormatter(MoveSyntax syntax, Simd simd);
  MoveFormatter(const MoveFormatter&) = delete;
  MoveFormatter& operator=(const MoveFormatter&) = delete;

  // Whether the move format uses {after}. Each move is then written once, not part by part.
  [[nodiscard]] bool needs_after() const { return needs_after_; }

  // Adds a move, which must not be empty. It either begins a list or continues the previous one.
  void add(Move move, bool begins_list, std::span<const Uint128> after = {});
  // Adds a whole list of moves. `needs_after()` must be false.
  void add(const MoveList& moves);
  // The number of rows added so far.
  [[nodiscard]] std::size_t rows() const { return ends_.size() + pending_; }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

  // Returns the text of the rows [begin, end), which is valid until more rows are added.
  std::string_view text(std::size_t begin, std::size_t end);
  void clear();

 private:
  // A column of the move format that is formatted as text, not as one number, in rows of `kinds`.
  struct Cells {
    const Column* column;
    RowKinds kinds;
    CellColumn cells;
  };

  // `move_end` points to an array with the end of each move, as an index into `parts`. `kind`
  // says whether the first part begins a list or just a move.
  void add_parts(std::span<const Part> parts, const std::size_t* move_end, RowKinds kind,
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
  std::size_t pending_ = 0;  // the number of rows in the tile that are not yet written to `text_`
  Bytes text_;
  Buffer<std::size_t> ends_;  // where each row ends in `text_`
};

}  // namespace nimsum
