#pragma once

#include <optional>
#include <string_view>

#include "core/base/simd.h"
#include "io/base/bytes.h"

namespace nimsum {

// A reply without its blocks of thought, and without all before a closing mark that nothing opened.
// It may lie in `scratch`. Nothing if a block is never closed.
std::optional<std::string_view> without_thoughts(std::string_view reply, Simd simd, Bytes& scratch);

}  // namespace nimsum
