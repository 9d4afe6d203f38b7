#pragma once

#include <memory>
#include <string>

#include "io/stream/sink.h"

namespace nimsum {

// Takes JSON Lines, and writes them to `out` as Parquet when it is finished. Errors say `name`.
std::unique_ptr<Sink> as_parquet(std::unique_ptr<Sink> out, std::string name);

}  // namespace nimsum
