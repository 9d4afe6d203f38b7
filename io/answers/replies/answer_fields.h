// The fields of a JSON or CSV record that states an answer. Each result column, such as `verdict`
// or `move`, is requested from the parser as an extra field whose tag identifies the column.
#pragma once

#include <span>
#include <string_view>

#include "io/formats/common/fields.h"
#include "io/output/columns.h"

namespace nimsum {

// Returns the default field paths for a file of answers. `shown` lists the columns that the user
// asked to see.
FieldPaths answer_file_fields(std::span<const Column* const> shown = {});
// Returns the default field paths for a JSON object inside a reply.
FieldPaths reply_object_fields(std::span<const Column* const> shown);

// Returns the column whose value an answer states at this path, or null if the path is for
// something else.
inline const Column* stated_column(const FieldPath& source) {
  if (source.field == Field::piles) return &column::piles;
  return source.field == Field::extra ? &columns()[source.tag] : nullptr;
}

// Whether the record gives this column a value other than null.
bool states_column(const Fields& fields, const Column& column);

// Returns the column `pile`, `size`, `take` or `left` that has this name or synonym, or null.
const Column* part_named(std::string_view name);

}  // namespace nimsum
