#pragma once

#include <string_view>
#include <vector>

#include "io/output/row_steps.h"

namespace nimsum {

// Compiles a row into as few steps as it can, and writes rows by them. It knows nothing of games.
class RowFormat {
 public:
  explicit RowFormat(Simd simd);

  // Each of these extends the rows of the given kinds. The columns must outlast the format, and a
  // column of cells serves one step.
  void add_text(std::string_view text, RowKinds kinds);
  void add_numbers(const NumberColumn& column, RowKinds kinds);
  void add_cells(CellColumn& column, RowKinds kinds);

  // Appends a row for each of `kinds`, from the first values of the columns. Unless `ends` is null,
  // it gets the size of `out` after each row. The text of the cells is used up.
  void write(std::span<const RowKinds> kinds, Bytes& out, std::size_t* ends = nullptr);

 private:
  [[nodiscard]] bool suits_kernel(std::size_t rows) const;
  void write_row(std::size_t row, RowKinds kind, Bytes& out);

  Simd simd_;
  std::vector<RowStep> steps_;
  std::size_t literal_bytes_ = 0;
};

}  // namespace nimsum
