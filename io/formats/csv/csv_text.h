// Scalar code to read and write rows and cells, with the quoting of RFC 4180.
#pragma once

#include <string_view>

#include "io/base/bytes.h"
#include "io/base/value.h"

namespace nimsum {

// The text between cells. A space means any run of white space, and "" means a single column.
using Separator = std::string_view;

// Returns the offset of the line break that ends the row at `begin`, or the text's size.
std::size_t csv_row_end(std::string_view text, std::size_t begin, Separator separator);

inline Value quoted_cell(std::string_view with_quotes) {
  const std::string_view inside = with_quotes.substr(1, with_quotes.size() - 2);
  return {ValueKind::cell, inside, inside.find('"') != std::string_view::npos};
}

// Splits a row into cells, one at a time.
class CellReader {
 public:
  CellReader(std::string_view row, Separator separator);

  [[nodiscard]] bool done() const { return done_; }

  // Returns the next cell, without its outer quotes and spaces. Throws BadRecord for a misplaced
  // quote.
  Value next();

 private:
  std::string_view rest_;
  Separator separator_;
  bool done_ = false;
};

// Appends a cell, with quotes if it needs them.
void append_csv_cell(Bytes& out, std::string_view text);
// Appends free text as a cell. Text that a spreadsheet would run as a formula is prefixed with '.
void append_csv_text(Bytes& out, std::string_view text);
// Appends a JSON value as a cell: a string as free text, and any other value as its JSON.
void append_csv_value(Bytes& out, std::string_view json, Bytes& scratch);
// Removes the ' that `append_csv_text` puts before a formula. The cell is then marked as escaped,
// which distinguishes the text `'-` from the `-` that means no value.
Value without_formula_guard(Value cell);

}  // namespace nimsum
