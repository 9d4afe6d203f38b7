#pragma once

#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Reduces a list printed by Python, NumPy or R to numbers and brackets. It accepts forms such as
// `array([3, 4], dtype=uint8)`, `[np.int64(3), np.int64(4)]`, `c(3, 4)` and `{3,4}`, and turns line
// breaks into spaces. The result may point into `scratch`.
std::string_view bare_list(std::string_view text, Bytes& scratch);

}  // namespace nimsum
