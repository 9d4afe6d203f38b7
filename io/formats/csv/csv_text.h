// Rows and cells, quoted as RFC 4180 has it.
#pragma once

#include <string_view>

#include "io/base/bytes.h"
#include "io/base/value.h"

namespace nimsum {

// A space stands for any run of white space, and nothing for a file of one column.
using Separator = std::string_view;

// The offset of the line break that ends the row at `begin`, or the text's size.
std::size_t csv_row_end(std::string_view text, std::size_t begin, Separator separator);

inline Value quoted_cell(std::string_view with_quotes) {
  const std::string_view inside = with_quotes.substr(1, with_quotes.size() - 2);
  return {ValueKind::cell, inside, inside.find('"') != std::string_view::npos};
}

// Takes a row apart, a cell at a time.
class CellReader {
 public:
  CellReader(std::string_view row, Separator separator);

  [[nodiscard]] bool done() const { return done_; }

  // Without its outer quotes and spaces. Throws BadRecord for a misplaced quote.
  Value next();

 private:
  std::string_view rest_;
  Separator separator_;
  bool done_ = false;
};

// Quotes the cell if it needs that.
void append_csv_cell(Bytes& out, std::string_view text);
// The same for free text, which is led by ' if a spreadsheet would run it as a formula.
void append_csv_text(Bytes& out, std::string_view text);
// A JSON value as a cell: a string as free text, anything else as it is spelled.
void append_csv_value(Bytes& out, std::string_view json, Bytes& scratch);
// Takes that ' off again. The cell then counts as escaped, which tells `'-` from no value.
Value unguarded(Value cell);

}  // namespace nimsum
