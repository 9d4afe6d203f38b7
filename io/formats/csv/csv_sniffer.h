// The parts of CSV detection that do not depend on what the rows hold.
#pragma once

#include <memory>
#include <string_view>

#include "io/formats/csv/csv_format.h"

namespace nimsum {

// Returns the row that begins on `line`. It continues on later lines while a quoted cell is open.
std::string_view row_at(Head& head, std::string_view line);

// Returns the dialect of a table whose header is `row`, and whose data begins right after it.
std::unique_ptr<CsvDialect> below_header(std::string_view row, CsvHeader header,
                                         const Probe& probe);

}  // namespace nimsum
