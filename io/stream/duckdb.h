// Runs DuckDB as a child process, to read and write Parquet.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/stream/source.h"

namespace nimsum {

// Runs SQL statements with the `duckdb` found on the PATH, and returns a source for their output.
// If they fail, reading throws Error with DuckDB's message. DuckDB is killed if the calling thread
// exits.
//
// User-supplied text must never be interpreted as SQL or as a glob. So the statements refer to
// `file` as /dev/fd/0, and to `parameters` (a JSON object with at least one member) as the struct
// getvariable('parameters').
std::unique_ptr<Source> run_duckdb(std::string_view statements, int file,
                                   std::string_view parameters = {});

}  // namespace nimsum
