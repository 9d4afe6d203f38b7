#pragma once

#include <string_view>

#include "io/stream/input.h"

namespace nimsum {

// Turns a Parquet file into JSON Lines, and leaves any other input as it is. The `name=value`
// folders of its path become columns. Throws Error.
Input from_parquet(Input input, std::string_view path);

}  // namespace nimsum
