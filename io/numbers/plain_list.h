// A plain list is `[3,4,5]` or `[3, 4, 5]`: a JSON array of whole numbers below 10^19, as programs
// write it. What is inside can go to the tokenizer with no further check.
#pragma once

#include <string_view>

#include "core/base/simd.h"

namespace nimsum {

// Gives the length of the plain list that a text begins with, or 0 if it begins with none. The text
// is followed by kPadding readable bytes.
using PlainListScan = std::size_t (*)(std::string_view text);

// The scan of Simd::scalar finds no list, which leaves them all to the plain path.
PlainListScan plain_list_scan(Simd simd);

}  // namespace nimsum
