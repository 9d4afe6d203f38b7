#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/types.h"
#include "io/csv/csv_text.h"

namespace nimsum {

struct CsvHeader {
  // The separator is the one that gives the most columns.
  static CsvHeader of(std::string_view row);

  // The columns of that name, in any letter case.
  [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;

  Separator separator;
  std::vector<std::string> names;
};

// The texts of a row's cells, up to any misplaced quote.
std::vector<std::string> cells_of(std::string_view row, Separator separator);

// The number in `pile3`, `Pile 3` or `pile_3`; 0 for a plain `pile`.
std::optional<Pile> pile_number(std::string_view name);

}  // namespace nimsum
