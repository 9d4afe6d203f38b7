#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/csv/csv_text.h"
#include "io/error.h"
#include "io/records/fields.h"
#include "io/stream/input.h"

namespace nimsum {

class CsvHeader {
 public:
  // The separator is the one that gives the most columns.
  explicit CsvHeader(std::string_view line);
  // Takes the input's first row.
  static CsvHeader read(Input& input, Place& place);

  [[nodiscard]] Separator separator() const { return separator_; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  // In any letter case. Throws BadRecord if the name is there twice.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
  // pile1, pile2, ..., in the order of their numbers.
  [[nodiscard]] std::vector<std::size_t> numbered_piles() const;

 private:
  Separator separator_;
  std::vector<std::string> names_;
};

// Whether a line is surely a header, because one of its cells names the piles.
bool names_piles(std::string_view line, const FieldPaths& paths);
// Whether a line of names has the separator and the number of fields of the line below it.
bool is_header_over(std::string_view names, std::string_view below);
// The header 0,1,2,... that pandas gives columns without names, perhaps behind that of its index.
bool is_numbering(std::string_view line, bool with_index);
// Excel's `sep=;`.
bool is_separator_hint(std::string_view line);

}  // namespace nimsum
