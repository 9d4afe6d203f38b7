#pragma once

#include <memory>
#include <span>
#include <string>

#include "io/formats/common/result_writer.h"

namespace nimsum {

// JSON Lines for `as_parquet`, which name the columns if there are no rows.
std::unique_ptr<ResultWriter> make_parquet_results(const ResultShape& shape);
// Gives the file these columns, whichever its rows have. `out` is from `as_parquet`.
std::unique_ptr<Sink> make_parquet_rows(std::unique_ptr<Sink> out,
                                        std::span<const std::string> columns);

}  // namespace nimsum
