#include "io/output/move_formatter.h"

#include <utility>

#include "io/output/cell_text.h"

namespace nimsum {
namespace {

// A row's kind combines two facts: whether its part begins a list, begins a move or continues one,
// and whether the part is simple, so that each of its values is a single number.
constexpr RowKinds kBeginsList = 0b001001;
constexpr RowKinds kBeginsMove = 0b010010;
constexpr RowKinds kContinuesMove = 0b100100;
constexpr RowKinds kSimplePart = 0b000111;
constexpr RowKinds kOtherPart = 0b111000;

}  // namespace

const NumberColumn& PartColumns::use(const Column& column) {
  assert(column.role == Role::part);
  const NumberColumn& numbers = &column == &column::pile   ? piles
                                : &column == &column::size ? sizes
                                : &column == &column::take ? takes
                                                           : lefts;
  if (std::ranges::count(used_, &numbers) == 0) used_.push_back(&numbers);
  return numbers;
}

// In rows without a simple move, `left` may exceed `size`. The take is clamped so that it does not
// wrap around, since one huge number would make the kernel compute more digits for the whole tile.
void PartColumns::copy(const FirstMoves& moves, std::size_t first, std::size_t count,
                       unsigned index_base, std::size_t row) {
  const Pile* __restrict pile = &moves.piles[first];
  const Pile* __restrict size = &moves.sizes[first];
  const Pile* __restrict left = &moves.lefts[first];
  // For very few games, as between errors or changes of rule, one loop is faster than up to four.
  constexpr std::size_t kFewGames = 4;
  if (count <= kFewGames) {
    for (std::size_t i = 0; i < count; ++i) set(row + i, pile[i] + index_base, size[i], left[i]);
    return;
  }
  for (const NumberColumn* used : used_) {
    if (used == &piles) {
      for (std::size_t i = 0; i < count; ++i) piles[row + i] = pile[i] + index_base;
    } else if (used == &takes) {
      for (std::size_t i = 0; i < count; ++i) takes[row + i] = size[i] - std::min(left[i], size[i]);
    } else {
      std::copy_n(used == &sizes ? size : left, count, &(used == &sizes ? sizes : lefts)[row]);
    }
  }
}

MoveFormatter::MoveFormatter(MoveSyntax syntax, Simd simd)
    : syntax_(std::move(syntax)), needs_after_(syntax_.part.uses(column::after)), format_(simd) {
  format_.add_text(syntax_.between_moves, kBeginsMove);
  format_.add_text(",", kContinuesMove);
  for (const auto& [column, text] : syntax_.part.elements()) {
    format_.add_text(text, kAllRows);
    if (column == nullptr) continue;
    const bool numbers = column->role == Role::part;
    if (numbers) format_.add_numbers(parts_.use(*column), kSimplePart);
    Cells& added = cells_.emplace_back(Cells{column, numbers ? kOtherPart : kAllRows});
    format_.add_cells(added.cells, added.kinds);
  }
}

// A single loop covers the parts of all moves, since the exit of an inner loop would often be
// mispredicted.
[[gnu::always_inline]] inline void MoveFormatter::add_parts(std::span<const Part> parts,
                                                            const std::size_t* move_end,
                                                            RowKinds kind, bool one_of_several,
                                                            std::span<const Uint128> after) {
  const Pile index_base = syntax_.index_base;
  const bool needs_after = needs_after_;
  std::size_t row = pending_;
  std::size_t done = 0;
  for (const Part& part : parts) {
    const bool simple = part.is_simple() && !one_of_several;
    parts_.set(row, part.pile + index_base, part.size, part.left);
    kinds_[row] = kind & (simple ? kSimplePart : kOtherPart);
    if (!simple || needs_after) [[unlikely]]
      add_cells(row, part, one_of_several, after);
    const bool ends_move = ++done == *move_end;
    move_end += ends_move ? 1 : 0;
    kind = ends_move ? kBeginsMove : kContinuesMove;
    if (++row == kTileRows) write_tile(std::exchange(row, 0));
  }
  pending_ = row;
}

void MoveFormatter::add(Move move, bool begins_list, std::span<const Uint128> after) {
  const std::size_t end = needs_after_ ? 1 : move.size();
  add_parts(move.first(end), &end, begins_list ? kBeginsList : kBeginsMove, end < move.size(),
            after);
}

void MoveFormatter::add(const MoveList& moves) {
  add_parts(moves.parts(), moves.ends().data(), kBeginsList, false, {});
}

// `one_of_several` is set when a move on several piles is written as one row, with {after}. Such a
// move has no single pile, size, take or left, so those cells show no value.
[[gnu::noinline]] void MoveFormatter::add_cells(std::size_t row, const Part& part,
                                                bool one_of_several,
                                                std::span<const Uint128> after) {
  for (Cells& each : cells_) {
    if ((each.kinds & kinds_[row]) == 0) continue;
    each.cells.set(row, [&](Bytes& out) {
      if (each.column == &column::after) return append_text_cell(out, after);
      if (one_of_several) return append_text_cell(out, {});
      if (each.column == &column::left) return append_pieces(out, part, syntax_.between_pieces);
      append_text_cell(out,
                       std::get<Column::OfPart>(each.column->getter)(part, syntax_.index_base));
    });
  }
}

[[gnu::noinline]] void MoveFormatter::write_tile(std::size_t rows) {
  std::size_t* ends = ends_.room(rows);
  format_.write({kinds_.data(), rows}, text_, ends);
  ends_.extend_to(ends + rows);
  for (Cells& each : cells_) each.cells.text.clear();
}

std::string_view MoveFormatter::text(std::size_t begin, std::size_t end) {
  if (begin == end) return {};
  if (pending_ > 0) write_tile(std::exchange(pending_, 0));
  const std::size_t start = begin == 0 ? 0 : ends_[begin - 1];
  return {text_.data() + start, ends_[end - 1] - start};
}

void MoveFormatter::clear() {
  if (pending_ > 0) write_tile(std::exchange(pending_, 0));
  constexpr std::size_t kMostBytesKept = std::size_t{4} << 20;
  if (text_.size() > kMostBytesKept) {
    text_ = {};
    ends_ = {};
  }
  text_.clear();
  ends_.clear();
}

}  // namespace nimsum
