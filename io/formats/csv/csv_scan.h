// SIMD scans of a table. They handle only rows whose quotes follow RFC 4180 exactly, and leave
// other rows to io/formats/csv/csv_text.h. Every text must be followed by kPadding readable bytes.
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
  // The scans need a one-byte separator other than a space. With any other, they find nothing.
  CsvScans(Simd simd, Separator separator);

  // Appends to `ends` the offset of each line break that ends a row, starting with the row at
  // `begin` and stopping at the first misplaced quote. Returns whether it saw a quoted line break.
  bool row_ends(std::string_view text, std::size_t begin, Buffer<std::uint32_t>& ends) const;

  // Returns whether the scan finds exactly `count` cells in the row. Fills `ends` with the end
  // offsets of the first cells, but never writes that of the row's last cell.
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
