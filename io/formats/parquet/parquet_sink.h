#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/base/thread_pool.h"
#include "io/stream/sink.h"

namespace nimsum {

// Takes JSON Lines, and writes them to `out` as Parquet when it is finished. Errors say `name`.
std::unique_ptr<Sink> as_parquet(std::unique_ptr<Sink> out, std::string name, ThreadPool& pool);

// A line for that sink which adds these columns and no row, so that a file without rows has them.
std::string parquet_header(const std::vector<std::string_view>& columns);

}  // namespace nimsum
