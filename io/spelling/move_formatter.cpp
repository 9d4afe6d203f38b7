#include "io/spelling/move_formatter.h"

#include <utility>

#include "io/spelling/cell_text.h"

namespace nimsum {
namespace {

// A row's kind says what precedes its part, and whether each of the part's values is one number.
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

// The other rows get a take no larger than their size, or it would cost the tile more digits.
void PartColumns::copy(const FirstMoves& moves, std::size_t first, std::size_t count,
                       unsigned index_base, std::size_t row) {
  const Pile* __restrict pile = &moves.piles[first];
  const Pile* __restrict size = &moves.sizes[first];
  const Pile* __restrict left = &moves.lefts[first];
  // Where rules are mixed, a run is mostly one or two games, which would not repay four loops.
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
  for (const auto& [column, text] : syntax_.part.pieces()) {
    format_.add_text(text, kAllRows);
    if (column == nullptr) continue;
    const bool numbers = column->role == Role::part;
    if (numbers) format_.add_numbers(parts_.use(*column), kSimplePart);
    Cells& added = cells_.emplace_back(Cells{column, numbers ? kOtherPart : kAllRows});
    format_.add_cells(added.cells, added.kinds);
  }
}

void MoveFormatter::add(Move move, bool begins_list, std::span<const Wide> after) {
  const bool one_of_several = needs_after_ && move.size() > 1;
  RowKinds place = begins_list ? kBeginsList : kBeginsMove;
  for (const Part& part : needs_after_ ? move.first(1) : move) {
    const std::size_t row = pending_;
    const bool simple = part.is_simple() && !one_of_several;
    parts_.set(row, Pile{part.pile} + syntax_.index_base, part.size, part.left);
    kinds_[row] = std::exchange(place, kContinuesMove) & (simple ? kSimplePart : kOtherPart);
    if (!simple || needs_after_) add_cells(part, one_of_several, after);
    if ((pending_ = row + 1) == kTileRows) write_tile();
  }
}

[[gnu::flatten]] void MoveFormatter::add(const MoveList& moves) {
  for (std::size_t i = 0; i < moves.size(); ++i) add(moves[i], i == 0);
}

// Beside the piles after it, a move on several piles has no single pile, size or take.
[[gnu::noinline]] void MoveFormatter::add_cells(const Part& part, bool one_of_several,
                                                std::span<const Wide> after) {
  for (Cells& each : cells_) {
    if ((each.kinds & kinds_[pending_]) == 0) continue;
    each.cells.set(pending_, [&](Bytes& out) {
      if (each.column == &column::after) return append_plain_cell(out, after);
      if (one_of_several) return append_plain_cell(out, {});
      if (each.column == &column::left) return append_pieces(out, part, syntax_.between_pieces);
      append_plain_cell(out,
                        std::get<Column::OfPart>(each.column->getter)(part, syntax_.index_base));
    });
  }
}

[[gnu::noinline]] void MoveFormatter::write_tile() {
  std::size_t* ends = ends_.room(pending_);
  format_.write({kinds_.data(), pending_}, text_, ends);
  ends_.extend_to(ends + std::exchange(pending_, 0));
  for (Cells& each : cells_) each.cells.text.clear();
}

std::string_view MoveFormatter::text(std::size_t begin, std::size_t end) {
  if (begin == end) return {};
  if (pending_ > 0) write_tile();
  const std::size_t start = begin == 0 ? 0 : ends_[begin - 1];
  return {text_.data() + start, ends_[end - 1] - start};
}

void MoveFormatter::clear() {
  if (pending_ > 0) write_tile();
  constexpr std::size_t kWorthKeeping = std::size_t{4} << 20;
  if (text_.size() > kWorthKeeping) {
    text_ = {};
    ends_ = {};
  }
  text_.clear();
  ends_.clear();
}

}  // namespace nimsum
