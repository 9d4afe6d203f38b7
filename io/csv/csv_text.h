// Rows and cells, quoted as RFC 4180 has it.
#pragma once

#include <string_view>
#include <vector>

#include "io/bytes.h"

namespace nimsum {

// A space stands for any run of white space, and nothing for a file of one column.
using Separator = std::string_view;

struct Cell {
  std::string_view raw;  // without its outer quotes and spaces
  bool quoted = false;

  [[nodiscard]] std::string_view text(Bytes& scratch) const;
};

// The offset of the line break that ends the row at `begin`, or the text's size.
std::size_t csv_row_end(std::string_view text, std::size_t begin, Separator separator);
// Throws BadRecord for a misplaced quote.
void split_row(std::string_view row, Separator separator, std::vector<Cell>& cells);

// Quotes the cell if it needs that.
void put_csv_cell(Bytes& out, std::string_view text);
// The same for free text, which is led by ' if a spreadsheet would run it as a formula.
void put_csv_text(Bytes& out, std::string_view text);
// A JSON value as a cell: a string as free text, anything else as it is spelled.
void put_csv_value(Bytes& out, std::string_view json, Bytes& scratch);
// Takes that ' off again.
std::string_view unguarded(std::string_view text);

}  // namespace nimsum
