// Parquet is read and written by DuckDB, as another process.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/stream/source.h"

namespace nimsum {

// Runs statements in the `duckdb` of the PATH, and gives what they print. Reading throws Error,
// with DuckDB's own words, if they fail. DuckDB ends with the calling thread at the latest.
//
// No text of the user's may be taken for SQL or a glob. So the statements know `file` as /dev/fd/0,
// and `parameters`, a JSON object with at least one member, as the struct
// getvariable('parameters').
std::unique_ptr<Source> run_duckdb(std::string_view statements, int file,
                                   std::string_view parameters = {});

}  // namespace nimsum
