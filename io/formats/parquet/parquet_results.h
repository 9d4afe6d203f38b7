#pragma once

#include <memory>

#include "io/formats/contract/result_writer.h"

namespace nimsum {

// JSON Lines for `as_parquet`, which name the columns if there are no rows.
std::unique_ptr<ResultWriter> make_parquet_results(const ResultShape& shape);

}  // namespace nimsum
