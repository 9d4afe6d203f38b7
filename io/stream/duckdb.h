// Parquet is read and written by DuckDB, as another process.
#pragma once

#include <memory>
#include <string>

#include "io/stream/input.h"

namespace nimsum {

// Runs one statement in the `duckdb` of the PATH, and gives what it prints. In the statement,
// /dev/fd/0 is `file`, so no name of the user's can be taken for SQL or a glob. Reading throws
// Error, with DuckDB's own words, if it fails. DuckDB ends with the calling thread at the latest.
std::unique_ptr<Source> run_duckdb(const std::string& statement, int file);

// Turns a Parquet file into JSON Lines, and leaves any other input as it is.
Input from_parquet(Input input);

}  // namespace nimsum
