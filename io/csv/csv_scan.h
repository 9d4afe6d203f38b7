// Vector scans of a table. They follow quotes that stand exactly as RFC 4180 has them, and leave
// any other row to io/csv/csv_text.h. Each text is followed by kPadding readable bytes.
#pragma once

#include <string_view>

#include "core/base/buffer.h"
#include "core/base/simd.h"
#include "io/csv/csv_text.h"

namespace nimsum {

class CsvScans {
 public:
  // Only a separator of one byte, and no space, can be scanned for.
  CsvScans(Simd simd, Separator separator);

  // Appends the offsets of the line breaks that end rows, from the row at `begin` on, as far as it
  // can tell.
  void row_ends(std::string_view text, std::size_t begin, Buffer<std::uint32_t>& ends) const;

  // Gives the offset at which each cell of a row ends, unless it returns false.
  bool cell_ends(std::string_view row, Buffer<std::uint32_t>& ends) const;

 private:
  using Kernel = bool (*)(std::string_view, std::size_t, char, Buffer<std::uint32_t>&);

  Kernel rows_ = nullptr;
  Kernel cells_ = nullptr;
  char separator_ = ',';
};

}  // namespace nimsum
