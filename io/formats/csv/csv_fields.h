// From a row of a table to its fields.
#pragma once

#include <memory>

#include "io/formats/csv/csv_header.h"
#include "io/formats/records/record_dialect.h"

namespace nimsum {

// Which column each field is read from.
struct CsvColumns {
  struct Column {
    FieldPath source;  // its path is the column's own name
    std::size_t index;
  };

  // Throws BadRecord for a header that games cannot be read by.
  CsvColumns(const CsvHeader& header, const FieldPaths& paths);

  std::vector<Column> read;  // in the order of `Field`
  std::vector<std::string> unread;
};

// The header outlives the parser.
std::unique_ptr<RecordParser> make_csv_field_parser(const CsvHeader& header,
                                                    const FieldPaths& paths, Simd simd);

}  // namespace nimsum
