// Detects numbers that may have been rounded because their source, such as a Parquet file, stored
// them as floats narrower than a double.
#pragma once

#include <memory>
#include <span>

#include "io/formats/records/record_dialect.h"

namespace nimsum {

// Wraps `parser` so that it throws BadRecord if a number in a position or a stated result comes
// from one of `floats` and is too large to be certainly exact. Other fields are not checked.
// `prefix` is the path from a row of the source to a record, such as `games.0.`.
std::unique_ptr<RecordParser> with_narrow_float_check(std::span<const NarrowFloat> floats,
                                                      std::string_view prefix,
                                                      const FieldPaths& paths,
                                                      std::unique_ptr<RecordParser> parser);

}  // namespace nimsum
