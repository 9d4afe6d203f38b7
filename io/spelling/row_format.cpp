#include "io/spelling/row_format.h"

#include <bit>
#include <cassert>

#include "core/base/fast_path.h"
#include "io/base/digits.h"

namespace nimsum {
namespace {

void extend_literal(RowStep& step, std::string_view text, RowKinds kinds) {
  step.kinds |= kinds;
  for (unsigned rest = kinds; rest != 0; rest &= rest - 1)
    std::get<LiteralStep>(step.source).texts[std::countr_zero(rest)] += text;
}

}  // namespace

RowFormat::RowFormat(Simd simd) : simd_(simd) { steps_.push_back({0, LiteralStep()}); }

// For each kind of row, the text joins the step that ends it if it can, since steps cost time.
void RowFormat::add_text(std::string_view text, RowKinds kinds) {
  if (text.empty()) return;
  RowKinds need_a_step = 0;
  for (auto step = steps_.rbegin(); step != steps_.rend() && kinds != 0; ++step) {
    const RowKinds ending = &*step == steps_.data() ? kinds : kinds & step->kinds;
    kinds &= static_cast<RowKinds>(~ending);
    if (std::holds_alternative<LiteralStep>(step->source)) {
      extend_literal(*step, text, ending);
    } else if (ending != step->kinds) {
      need_a_step |= ending;
    } else if (auto* numbers = std::get_if<NumberStep>(&step->source)) {
      numbers->suffix += text;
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

void RowFormat::write(std::span<const RowKinds> kinds, Bytes& out, std::size_t* ends) {
  constexpr std::size_t kWorthAKernel = 4;
  assert(kinds.size() <= kTileRows);
  if (count_use(FastPath::row_kernel, kinds.size() >= kWorthAKernel &&
                                          write_rows_in_bulk(simd_, steps_, kinds, out, ends)))
    return;
  for (std::size_t row = 0; row < kinds.size(); ++row) {
    write_row(row, kinds[row], out);
    if (ends != nullptr) ends[row] = out.size();
  }
}

void RowFormat::write_row(std::size_t row, RowKinds kind, Bytes& out) const {
  for (const RowStep& step : steps_) {
    if ((step.kinds & kind) == 0) continue;
    if (const auto* literal = std::get_if<LiteralStep>(&step.source)) {
      append(out, literal->texts[std::countr_zero(kind)]);
    } else if (const auto* numbers = std::get_if<NumberStep>(&step.source)) {
      append_number(out, (*numbers->column)[row]);
      append(out, numbers->suffix);
    } else {
      const CellColumn& cells = *std::get<CellStep>(step.source).column;
      append(out, view(cells.text).substr(cells.ranges[row].start, cells.ranges[row].size));
    }
  }
}

}  // namespace nimsum
