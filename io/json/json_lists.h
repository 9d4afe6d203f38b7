#pragma once

#include <string_view>

#include "core/simd.h"

namespace nimsum {

// Whether every line is whole numbers as JSON writes them, with "," or ", " between. Gives false
// for Simd::scalar. The text is all of a `Bytes`, and ends in a line feed.
bool are_plain_lists(Simd simd, std::string_view lines);

}  // namespace nimsum
