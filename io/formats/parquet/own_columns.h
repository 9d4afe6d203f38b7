// The types and the order of nimsum's own columns, which must not depend on the rows of one file.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/formats/parquet/column_type.h"

namespace nimsum {

// The type that a column starts with. `row` is the first that has it, and shows what is written:
// `expected` is nimsum's own in a report, but the user's among results.
ColumnType initial_type(std::string_view name, Value row);

// Of a column that only some rows have. Where several could follow one column, the lower is first.
std::optional<std::size_t> optional_column_rank(std::string_view name);

}  // namespace nimsum
