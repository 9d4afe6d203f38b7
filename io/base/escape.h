#pragma once

#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

// Writes text so that it can add no row and no column: tabs, line breaks and other control
// characters as backslash escapes.
void put_escaped(Bytes& out, std::string_view text);

}  // namespace nimsum
