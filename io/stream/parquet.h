#pragma once

#include <string_view>

#include "io/stream/input.h"

namespace nimsum {

// Converts a Parquet input to JSON Lines, and returns any other input unchanged. The `name=value`
// folders in `path` become columns. Throws Error on failure.
Input from_parquet(Input input, std::string_view path);

}  // namespace nimsum
