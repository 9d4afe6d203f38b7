#include <algorithm>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"
#include "io/formats/common/numbered_piles.h"
#include "io/formats/csv/csv_format.h"

namespace nimsum {

std::vector<std::string> cells_of(std::string_view row, Separator separator) {
  std::vector<std::string> texts;
  Bytes scratch;
  try {
    for (CellReader cells(row, separator); !cells.done();) {
      texts.emplace_back(trimmed(cells.next().text(scratch)));
    }
  } catch (const BadRecord&) {
    texts.clear();
  }
  return texts;
}

CsvHeader CsvHeader::of(std::string_view row, std::string_view hint) {
  if (CsvHeader hinted{std::string(hint), cells_of(row, hint)}; hinted.names.size() > 1)
    return hinted;
  CsvHeader best{"", cells_of(row, "")};
  for (const Separator separator : {",", ";", "\t", "\uFF0C", "\uFF1B", " "}) {
    if (separator == " " && (best.names.size() > 1 || pile_number(trimmed(row)))) break;
    std::vector<std::string> names = cells_of(row, separator);
    if (names.size() > std::max<std::size_t>(best.names.size(), 1))
      best = {std::string(separator), std::move(names)};
  }
  return best;
}

std::vector<std::size_t> CsvHeader::find(std::string_view name) const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equal_ignoring_case(names[i], name)) found.push_back(i);
  }
  return found;
}

}  // namespace nimsum
