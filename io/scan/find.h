// Looking through long text.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/buffer.h"
#include "core/base/simd.h"

namespace nimsum {

// Appends the offset of each LF and CR, and gives how many lines they end; or nothing for
// Simd::scalar. The text is all of a `Bytes`.
std::optional<std::size_t> find_line_breaks(Simd simd, std::string_view text,
                                            Buffer<std::uint32_t>& offsets);

// The offset of a word from `from` on, in any case of its ASCII letters; or npos.
std::size_t find_word(Simd simd, std::string_view text, std::string_view word,
                      std::size_t from = 0);

}  // namespace nimsum
