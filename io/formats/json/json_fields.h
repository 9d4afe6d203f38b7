// From the text of a JSON record to its fields.
#pragma once

#include <memory>

#include "io/formats/records/record_dialect.h"

namespace nimsum {

std::unique_ptr<RecordParser> make_json_field_parser(const FieldPaths& paths, Simd simd);

}  // namespace nimsum
