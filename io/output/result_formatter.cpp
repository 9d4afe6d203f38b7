#include "io/output/result_formatter.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace nimsum {
namespace {

// Returns a mask with bit i set if row i has a wanted kind, for up to 64 rows. This avoids a poorly
// predicted branch on each row. Adding 0x7F sets the top bit of each nonzero byte, and the
// multiplication gathers those eight bits into one byte.
std::uint64_t rows_among(RowKinds wanted, const RowKinds* kinds, std::size_t count) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::uint64_t rows = 0;
  for (std::size_t row = 0; row < std::min<std::size_t>(count, 64); row += 8) {
    const auto bytes = load<std::uint64_t>(reinterpret_cast<const char*>(kinds + row));
    const std::uint64_t tops = ((bytes & kOnes * wanted) + kOnes * 0x7F) & kOnes * 0x80;
    rows |= (tops * 0x0002040810204081 >> 56) << row;
  }
  return count < 64 ? rows & ((std::uint64_t{1} << count) - 1) : rows;
}

}  // namespace

ResultFormatter::ResultFormatter(ValueSyntax syntax, std::string file, Simd simd)
    : syntax_(std::move(syntax)), file_(std::move(file)), simd_(simd), format_(simd) {}

void ResultFormatter::add_column(const Column& column, RowKinds kinds) {
  using namespace rows;
  // Removes the kinds in `some` from `kinds`, and returns those that were removed.
  const auto take = [&kinds](RowKinds some) -> RowKinds {
    return std::exchange(kinds, kinds & static_cast<RowKinds>(~some)) & some;
  };
  if (&column == &column::verdict) {
    add_constant(Verdict::lose, take(kLost));
    add_constant(Verdict::win, take(kWon));
  } else if (&column == &column::file) {
    add_constant(std::string_view(file_), take(kAllRows));
  } else if (&column == &column::case_number) {
    uses_case_ = true;
    format_.add_numbers(cases_, take(kAllRows));
  } else if (&column == &column::id) {
    add_constant({}, take(kWithoutExtras));
  } else if (column.needs_first_move()) {
    add_constant({}, take(kLost | kWonWithoutMove));
    if (column.role == Role::part) format_.add_numbers(parts_.use(column), take(kSimpleMove));
    if (&column == &column::move && add_simple_move(kinds & kSimpleMove)) take(kSimpleMove);
  }
  add_cells(&column, nullptr, kinds);
}

void ResultFormatter::add_cell(CellWriter write, RowKinds kinds) {
  add_cells(nullptr, std::move(write), kinds);
}

void ResultFormatter::add_constant(const Cell& cell, RowKinds kinds) {
  if (kinds == 0) return;
  Bytes text;
  syntax_.append_cell(text, cell);
  format_.add_text(view(text), kinds);
}

void ResultFormatter::add_cells(const Column* column, CellWriter write, RowKinds kinds) {
  if (kinds == 0) return;
  rows_with_cells_ |= kinds;
  format_.add_cells(
      cells_.emplace_back(std::make_unique<Cells>(Cells{column, std::move(write), kinds}))->cells,
      kinds);
}

// Compiles a simple move into literal and number steps. Brackets and quotes do not depend on the
// digits, so formatting one sample move reveals them. Returns false if the format alters the move's
// text, as by escaping it, or if the move format uses {after}.
bool ResultFormatter::add_simple_move(RowKinds kinds) {
  const Template& part = syntax_.moves.part;
  Bytes digits;
  for (const auto& [column, text] : part.elements()) append(digits, column == nullptr ? text : "0");
  const std::string_view sample = view(digits);
  Bytes written;
  syntax_.append_moves(written, sample, false);
  const std::size_t start = view(written).find(sample);
  if (start == std::string_view::npos || part.uses(column::after)) return false;
  format_.add_text(view(written).substr(0, start), kinds);
  for (const auto& [column, text] : part.elements()) {
    format_.add_text(text, kinds);
    if (column != nullptr) format_.add_numbers(parts_.use(*column), kinds);
  }
  format_.add_text(view(written).substr(start + sample.size()), kinds);
  return true;
}

std::size_t ResultFormatter::write(Solution& solution, Bytes& out) {
  const std::size_t games = solution.verdicts().size();
  std::size_t done = 0;
  do {
    const std::size_t wanted = std::min(games - done, kTileRows - rows_);
    const std::size_t rows_before = rows_;
    try {
      gather(solution, done, wanted);
    } catch (const GameError&) {
      done += rows_ - rows_before;
      flush(out);
      if (done == 0) throw;
      return done;
    }
    done += rows_ - rows_before;
    if (rows_ == kTileRows || pending_bytes() >= kEnoughOutput) flush(out);
  } while (done < games && out.size() < kEnoughOutput);
  return done;
}

void ResultFormatter::write_one(Solution& solution, std::size_t i, Bytes& out) {
  assert(rows_ == 0);
  try {
    gather(solution, i, 1);
  } catch (const GameError&) {
    flush(out);
    throw;
  }
  flush(out);
}

void ResultFormatter::flush(Bytes& out) {
  std::size_t begin = 0;
  for (const PendingMoves& each : pending_moves_) {
    const std::string_view moves = moves_->text(std::exchange(begin, each.end), each.end);
    each.cells->set(each.row, [&](Bytes& cell) { syntax_.append_moves(cell, moves, each.list); });
  }
  pending_moves_.clear();
  if (moves_) moves_->clear();
  format_.write({kinds_.data(), std::exchange(rows_, 0)}, out);
  for (const auto& each : cells_) each->cells.text.clear();
  cell_bytes_ = 0;
}

// Adds up to `count` rows to the tile, stopping early once their cells are large. If a cell throws,
// the rows before it remain in the tile.
void ResultFormatter::gather(Solution& solution, std::size_t first, std::size_t count) {
  const std::size_t start = rows_;
  const RowKinds present = gather_columns(solution, first, count);
  if ((present & rows_with_cells_) != 0) {
    for (std::size_t base = start; base < start + count; base += 64) {
      std::uint64_t found = rows_among(rows_with_cells_, &kinds_[base], start + count - base);
      for (; found != 0; found &= found - 1) {
        const std::size_t row = rows_ = base + std::countr_zero(found);
        if (row > start && pending_bytes() >= kEnoughOutput) return;
        for (const auto& each : cells_) {
          if ((each->kinds & kinds_[row]) != 0)
            gather_cell(*each, solution, first + row - start, row);
        }
      }
    }
  }
  rows_ = start + count;
}

// Fills in the kinds and number columns of the new rows. Returns the union of their kinds.
RowKinds ResultFormatter::gather_columns(const Solution& solution, std::size_t first,
                                         std::size_t count) {
  using namespace rows;
  const Slice& slice = solution.slice();
  const RowKinds extras =
      slice.batch.ids.blank() && slice.batch.endings.blank() ? kWithoutExtras : kWithExtras;
  const Verdict* verdicts = &solution.verdicts()[first];
  const FirstMoves* moves = solution.first_moves();
  RowKinds* __restrict kinds = &kinds_[rows_];
  RowKinds present = 0;
  const auto set_kinds = [&](const auto& shape_of) {
    for (std::size_t i = 0; i < count; ++i) {
      RowKinds kind = verdicts[i] == Verdict::lose ? kLost : kWonWithoutMove;
      kind = shape_of(i) == MoveShape::simple ? kSimpleMove : kind;
      kind = shape_of(i) == MoveShape::listed ? kListedMove : kind;
      present |= kinds[i] = kind & extras;
    }
  };
  if (moves != nullptr) {
    set_kinds([shapes = &moves->shapes[first]](std::size_t i) { return shapes[i]; });
    parts_.copy(*moves, first, count, syntax_.moves.index_base, rows_);
  } else {
    set_kinds([](std::size_t /*i*/) { return MoveShape::none; });
  }
  if (uses_case_) std::iota(&cases_[rows_], &cases_[rows_] + count, slice.case_of(first));
  return present;
}

[[gnu::always_inline]] inline void ResultFormatter::gather_cell(Cells& cells, Solution& solution,
                                                                std::size_t i, std::size_t row) {
  const Column* column = cells.column;
  const auto set = [&](const auto& write) {
    cells.cells.set(row, write);
    cell_bytes_ += cells.cells.ranges[row].size;
  };
  if (column == nullptr) return set([&](Bytes& out) { cells.write(out, solution, i); });
  const Cell cell = column->is_offered_by(solution.slice().game(i))
                        ? column->value(solution, i, file_, syntax_.moves.index_base)
                        : Cell();
  const auto* move = std::get_if<Move>(&cell);
  const auto* list = std::get_if<const MoveList*>(&cell);
  if (move == nullptr && list == nullptr)
    return set([&](Bytes& out) { syntax_.append_cell(out, cell); });
  if (!moves_) moves_.emplace(syntax_.moves, simd_);
  if (move != nullptr) {
    moves_->add(*move, true,
                moves_->needs_after() ? solution.after(i, *move) : std::span<const Uint128>());
  } else if (!moves_->needs_after()) {
    moves_->add(**list);
  } else {
    for (std::size_t k = 0; k < (*list)->size(); ++k)
      moves_->add((**list)[k], k == 0, solution.after(i, (**list)[k]));
  }
  PendingMoves& pending = pending_moves_.emplace_back();
  pending = {&cells.cells, row, moves_->rows(), list != nullptr};
}

}  // namespace nimsum
