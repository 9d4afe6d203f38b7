#include "io/output/row_format.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "core/base/fast_path.h"
#include "io/base/digits.h"

namespace nimsum {
namespace {

constexpr std::size_t kLongCell = std::size_t{4} << 20;

void extend_literal(RowStep& step, std::string_view text, RowKinds kinds) {
  step.kinds |= kinds;
  for (unsigned rest = kinds; rest != 0; rest &= rest - 1)
    std::get<LiteralStep>(step.source).texts[std::countr_zero(rest)] += text;
}

// Appends the cell of `row` to `out`. Copying a very long cell would double the memory for a huge
// game's row. So if such a cell is the last in its column, the contents of `out` are copied before
// it in the column's buffer, and the two buffers are swapped.
[[gnu::noinline]] void append_cell_of_row(CellColumn& cells, std::size_t row, Bytes& out) {
  const auto [start, size] = cells.ranges[row];
  Bytes& text = cells.text;
  if (size < std::max(kLongCell, out.size()) || start + size != text.size())
    return append(out, view(text).substr(start, size));
  text.resize(out.size() + size);
  std::memmove(&text[out.size()], text.data() + start, size);
  std::ranges::copy(out, text.begin());
  std::swap(text, out);
}

}  // namespace

RowFormat::RowFormat(Simd simd) : simd_(simd) { steps_.push_back({0, LiteralStep()}); }

// Each step costs time, so where possible the text is merged into the last step of each kind of
// row.
void RowFormat::add_text(std::string_view text, RowKinds kinds) {
  if (text.empty()) return;
  literal_bytes_ += text.size();
  RowKinds need_a_step = 0;
  for (auto step = steps_.rbegin(); step != steps_.rend() && kinds != 0; ++step) {
    const RowKinds ending = &*step == steps_.data() ? kinds : kinds & step->kinds;
    kinds &= static_cast<RowKinds>(~ending);
    if (std::holds_alternative<LiteralStep>(step->source)) {
      extend_literal(*step, text, ending);
    } else if (ending != step->kinds) {
      need_a_step |= ending;
    } else if (auto* numbers = std::get_if<NumberStep>(&step->source)) {
      append(numbers->suffix, text);
    } else {
      append(std::get<CellStep>(step->source).column->suffix, text);
    }
  }
  if (need_a_step == 0) return;
  if (!std::holds_alternative<LiteralStep>(steps_.back().source))
    steps_.push_back({0, LiteralStep()});
  extend_literal(steps_.back(), text, need_a_step);
}

void RowFormat::add_numbers(const NumberColumn& column, RowKinds kinds) {
  if (kinds != 0) steps_.push_back({kinds, NumberStep{&column}});
}

void RowFormat::add_cells(CellColumn& column, RowKinds kinds) {
  if (kinds != 0) steps_.push_back({kinds, CellStep{&column}});
}

// The kernel's scratch memory grows with the number of steps and the size of their text, once for
// each row of a tile. Huge templates therefore use the scalar path, as do very long cells.
bool RowFormat::suits_kernel(std::size_t rows) const {
  constexpr std::size_t kFewestRows = 4;
  constexpr std::size_t kMostSteps = 256;
  constexpr std::size_t kMostLiteralBytes = std::size_t{16} << 10;
  const auto has_long_cell = [](const RowStep& step) {
    const auto* cells = std::get_if<CellStep>(&step.source);
    return cells != nullptr && cells->column->text.size() >= kLongCell;
  };
  return rows >= kFewestRows && steps_.size() <= kMostSteps &&
         literal_bytes_ <= kMostLiteralBytes && std::ranges::none_of(steps_, has_long_cell);
}

void RowFormat::write(std::span<const RowKinds> kinds, Bytes& out, std::size_t* ends) {
  assert(kinds.size() <= kTileRows);
  if (count_use(FastPath::row_kernel,
                suits_kernel(kinds.size()) && write_rows_in_bulk(simd_, steps_, kinds, out, ends)))
    return;
  for (std::size_t row = 0; row < kinds.size(); ++row) {
    write_row(row, kinds[row], out);
    if (ends != nullptr) ends[row] = out.size();
  }
}

[[gnu::flatten]] void RowFormat::write_row(std::size_t row, RowKinds kind, Bytes& out) {
  for (const RowStep& step : steps_) {
    if ((step.kinds & kind) == 0) continue;
    if (const auto* literal = std::get_if<LiteralStep>(&step.source)) {
      append(out, literal->texts[std::countr_zero(kind)]);
    } else if (const auto* numbers = std::get_if<NumberStep>(&step.source)) {
      append_number(out, (*numbers->column)[row]);
      if (!numbers->suffix.empty()) append_padded<16>(out, view(numbers->suffix));
    } else {
      append_cell_of_row(*std::get<CellStep>(step.source).column, row, out);
    }
  }
}

}  // namespace nimsum
