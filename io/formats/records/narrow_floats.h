#pragma once

#include <memory>
#include <span>

#include "io/formats/records/record_dialect.h"

namespace nimsum {

// Makes a record bad if a number of its position or stated result is one of these floats, and too
// large to be sure that it is exact. Other fields may hold any. `prefix` leads from
// a row of the source to a record, such as `games.0.`.
std::unique_ptr<RecordParser> with_narrow_float_check(std::span<const NarrowFloat> floats,
                                                      std::string_view prefix,
                                                      const FieldPaths& paths,
                                                      std::unique_ptr<RecordParser> parser);

}  // namespace nimsum
