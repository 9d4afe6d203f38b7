#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/types.h"
#include "io/formats/csv/csv_text.h"

namespace nimsum {

struct CsvHeader {
  // The separator is the hinted one, or else the one that gives the most columns.
  static CsvHeader of(std::string_view row, std::string_view hint = {});

  // The columns of that name, in any letter case.
  [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;

  std::string separator;
  std::vector<std::string> names;
};

// The texts of a row's cells. None if a quote is misplaced.
std::vector<std::string> cells_of(std::string_view row, Separator separator);

// The number in `pile3`, `Pile 3` or `pile_3`; 0 for a plain `pile`.
std::optional<Pile> pile_number(std::string_view name);

}  // namespace nimsum
