// Vector scans of a table. They follow quotes that stand exactly as RFC 4180 has them, and leave
// any other row to io/formats/csv/csv_text.h. Each text is followed by kPadding readable bytes.
#pragma once

#include <span>
#include <string_view>

#include "core/base/buffer.h"
#include "core/base/fast_path.h"
#include "core/base/simd.h"
#include "io/formats/csv/csv_text.h"

namespace nimsum {

class CsvScans {
 public:
  // Only a separator of one byte, and no space, can be scanned for.
  CsvScans(Simd simd, Separator separator);

  // Appends the offsets of the line breaks that end rows, from the row at `begin` on, as far as it
  // can tell. Gives whether it passed a line break in quotes.
  bool row_ends(std::string_view text, std::size_t begin, Buffer<std::uint32_t>& ends) const;

  // Whether the row has just so many cells. It writes where the first ones end, but never the last.
  [[nodiscard]] bool has_cells(std::string_view row, std::size_t count,
                               std::span<std::uint32_t> ends) const {
    return count_use(FastPath::csv_marks,
                     cells_ != nullptr && cells_(row, separator_, ends) == count);
  }

 private:
  bool (*rows_)(std::string_view, std::size_t, char, Buffer<std::uint32_t>&) = nullptr;
  std::size_t (*cells_)(std::string_view, char, std::span<std::uint32_t>) = nullptr;
  char separator_ = ',';
};

}  // namespace nimsum
