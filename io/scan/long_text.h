#pragma once

#include "core/base/simd.h"
#include "io/base/value.h"

namespace nimsum {

// The same as `value.text(scratch)`, and quicker for a long string with many escapes. The value is
// followed by kPadding readable bytes.
std::string_view long_text(Simd simd, Value value, Bytes& scratch);

}  // namespace nimsum
