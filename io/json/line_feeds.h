#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/buffer.h"
#include "core/base/simd.h"

namespace nimsum {

// Appends the offset of each line feed. Gives false for text that has a carriage return, and for
// Simd::scalar. The text is all of a `Bytes`.
bool find_line_feeds(Simd simd, std::string_view text, Buffer<std::uint32_t>& offsets);

}  // namespace nimsum
