// The information in a Parquet file's schema that is lost when its rows are converted to JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/stream/input.h"

namespace nimsum {

struct ParquetSchema {
  std::vector<std::string> columns;
  std::vector<NarrowFloat> narrow_floats;
};

// SQL that prints the schema of /dev/fd/0 in preorder, one line per element, with hex-encoded
// names.
inline constexpr std::string_view kPrintSchema =
    "COPY (SELECT coalesce(num_children, 0), "
    "CASE WHEN logical_type LIKE 'Float16%' THEN 'FLOAT16' "
    "WHEN type = 'FLOAT' THEN type ELSE coalesce(converted_type, '-') END, "
    "coalesce(precision, 0), coalesce(repetition_type, '-'), 'x' || hex(name) "
    "FROM parquet_schema('/dev/fd/0')) "
    "TO '/dev/stdout' (FORMAT csv, HEADER false, USE_TMP_FILE false); ";

// Consumes and parses the output of kPrintSchema. Throws Error if DuckDB would misread the file.
ParquetSchema read_parquet_schema(Input& printed);

}  // namespace nimsum
