#pragma once

#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// A list of numbers without what Python, NumPy or R print around it: `array([3, 4], dtype=uint8)`,
// `[np.int64(3), np.int64(4)]`, `c(3, 4)`, `{3,4}`, or a line break. It may lie in `scratch`.
std::string_view bare_list(std::string_view text, Bytes& scratch);

}  // namespace nimsum
