// The types and order of the columns that nimsum itself defines. These must be the same in every
// file, whichever rows it has.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "io/formats/parquet/column_type.h"

namespace nimsum {

// Returns the default type of a column that nimsum defines, or an unknown type for any other. `row`
// is the first row with the column, and shows which kind of output this is. For example, nimsum
// defines `expected` in a grading report, but in results it is a field kept from the input.
ColumnType initial_type(std::string_view name, Value row);

// Returns the sort rank of a column that only some rows have, such as `limit`, or nothing for any
// other column. Where such columns are adjacent, the lower rank comes first.
std::optional<std::size_t> optional_column_rank(std::string_view name);

}  // namespace nimsum
