#include "io/output/text_formatter.h"

#include "io/base/lines.h"
#include "io/output/cell_text.h"

namespace nimsum {
namespace {

void append_text_moves(Bytes& out, std::string_view moves, bool /*list*/) {
  if (moves.empty()) return append(out, kNoValue);
  append_padded<64>(out, moves);
}

void append_wrapped_why(unsigned index_base, Bytes& out, Solution& solution, std::size_t i) {
  append(out,
         wrapped(std::get<std::string_view>(column::why.value(solution, i, {}, index_base)), "  "));
}

void append_ending(Bytes& out, Solution& solution, std::size_t i) {
  append(out, solution.slice().batch.endings[solution.slice().first + i].value_or("\n"));
}

}  // namespace

MoveSyntax move_syntax_of(const Style& style) {
  return {style.move_formats.back(), style.move_separator, '+', style.index_base};
}

// Rows with and without extras get separate steps. The newline of a row without extras can then be
// merged into its last step.
TextFormatter::TextFormatter(const Style& style, std::string file, Ending ending, Simd simd)
    : ResultFormatter({append_text_cell, append_text_moves, move_syntax_of(style)}, std::move(file),
                      simd) {
  for (const RowKinds extras : {rows::kWithoutExtras, rows::kWithExtras}) {
    for (const Verdict verdict : {Verdict::lose, Verdict::win}) {
      const RowKinds kinds = extras & (verdict == Verdict::win ? rows::kWon : rows::kLost);
      for (const auto& [column, text] : style.line(verdict).elements()) {
        add_text(text, kinds);
        if (column == &column::why && !style.custom) {
          add_cell(std::bind_front(append_wrapped_why, style.index_base), kinds);
        } else if (column != nullptr) {
          add_column(*column, kinds);
        }
      }
    }
  }
  if (ending == Ending::none) return;
  add_text("\n", rows::kWithoutExtras);
  add_cell(append_ending, rows::kWithExtras);
}

}  // namespace nimsum
