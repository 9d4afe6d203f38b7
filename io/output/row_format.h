#pragma once

#include <string_view>
#include <vector>

#include "io/output/row_steps.h"

namespace nimsum {

// Compiles the description of a row into as few steps as possible, and writes rows by running those
// steps. It knows nothing of games.
class RowFormat {
 public:
  explicit RowFormat(Simd simd);

  // Each add function appends an element to the rows of the given kinds. The columns must outlive
  // the format, and a CellColumn must be added only once.
  void add_text(std::string_view text, RowKinds kinds);
  void add_numbers(const NumberColumn& column, RowKinds kinds);
  void add_cells(CellColumn& column, RowKinds kinds);

  // Appends one row for each element of `kinds`; row i uses value i of each column. If `ends` is
  // not null, it receives the size of `out` after each row. The cells' text may be overwritten.
  void write(std::span<const RowKinds> kinds, Bytes& out, std::size_t* ends = nullptr);

 private:
  [[nodiscard]] bool suits_kernel(std::size_t rows) const;
  void write_row(std::size_t row, RowKinds kind, Bytes& out);

  Simd simd_;
  std::vector<RowStep> steps_;
  std::size_t literal_bytes_ = 0;
};

}  // namespace nimsum
