// Rows and cells, quoted as RFC 4180 has it.
#pragma once

#include <string_view>

#include "io/base/bytes.h"
#include "io/base/unicode.h"
#include "io/base/value.h"

namespace nimsum {

// A space stands for any run of white space, and nothing for a file of one column.
using Separator = std::string_view;

// The offset of the line break that ends the row at `begin`, or the text's size.
std::size_t csv_row_end(std::string_view text, std::size_t begin, Separator separator);
// Takes a row apart, a cell at a time.
class CellReader {
 public:
  CellReader(std::string_view row, Separator separator);

  [[nodiscard]] bool done() const { return done_; }

  // Without its outer quotes and spaces. Throws BadRecord for a misplaced quote.
  Value next() {
    if (separator_.size() != 1 || separator_[0] == ' ' || rest_.starts_with('"') ||
        rest_.starts_with(' '))
      return next_of_any_kind();
    // Cells are mostly too short for memchr to pay.
    std::size_t size = 0;
    while (size < rest_.size() && size < kShortCell && rest_[size] != separator_[0]) ++size;
    if (size == kShortCell) return next_of_any_kind();
    const std::string_view cell(rest_.data(), size);
    done_ = size == rest_.size();
    rest_.remove_prefix(done_ ? size : size + 1);
    return {ValueKind::cell, trimmed(cell)};
  }

 private:
  static constexpr std::size_t kShortCell = 24;

  Value next_of_any_kind();

  std::string_view rest_;
  Separator separator_;
  bool done_ = false;
};

// Quotes the cell if it needs that.
void put_csv_cell(Bytes& out, std::string_view text);
// The same for free text, which is led by ' if a spreadsheet would run it as a formula.
void put_csv_text(Bytes& out, std::string_view text);
// A JSON value as a cell: a string as free text, anything else as it is spelled.
void put_csv_value(Bytes& out, std::string_view json, Bytes& scratch);
// Takes that ' off again.
Value unguarded(Value cell);

}  // namespace nimsum
