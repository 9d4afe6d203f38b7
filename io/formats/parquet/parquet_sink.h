// This folder writes Parquet. Rows are first formatted as JSON Lines (parquet_results.h). The sink
// declared here spools them to a temporary file while ParquetColumns and ColumnType infer the
// schema, and then has DuckDB convert them. own_columns.h fixes the types of nimsum's own columns.
// Parquet is not read here: io/stream has DuckDB convert it to JSON Lines.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/base/thread_pool.h"
#include "io/stream/sink.h"

namespace nimsum {

// Returns a sink that accepts JSON Lines, and writes them to `out` as Parquet when it is finished.
// `name` names the output in error messages.
std::unique_ptr<Sink> as_parquet(std::unique_ptr<Sink> out, std::string name, ThreadPool& pool);

// Returns a special line for the sink from `as_parquet`. The line declares columns without adding a
// row, so that even a file with no rows has them.
std::string parquet_header(const std::vector<std::string_view>& columns);

}  // namespace nimsum
