#pragma once

#include <memory>
#include <span>
#include <string>

#include "io/formats/common/result_writer.h"

namespace nimsum {

// Returns a writer of results as JSON Lines, for the sink from `as_parquet`. If there are no rows,
// it writes a `parquet_header` so that the file still has its columns.
std::unique_ptr<ResultWriter> make_parquet_results(const ResultShape& shape);
// Declares `columns` to `out`, so that the file has them even if no row does, and returns `out`.
// `out` must come from `as_parquet`.
std::unique_ptr<Sink> make_parquet_rows(std::unique_ptr<Sink> out,
                                        std::span<const std::string> columns);

}  // namespace nimsum
