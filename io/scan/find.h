// Looking through long text.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/buffer.h"
#include "core/base/simd.h"
#include "io/base/value.h"

namespace nimsum {

// Appends the offset of each LF and CR. False for Simd::scalar. The text is followed by padding.
bool find_line_breaks(Simd simd, std::string_view text, Buffer<std::uint32_t>& offsets);

struct WholeLines {
  std::size_t count = 0;
  std::size_t size = 0;  // with the last line's break
};

// Some of the first lines, and at most `most`, if they each begin with visible ASCII, end in LF or
// CRLF and hold no DOS end mark. It stops up to 64 bytes early, and at once for Simd::scalar.
WholeLines count_plain_lines(Simd simd, std::string_view text, std::size_t most);

// Whether the text has no line break and no # of a comment. False for Simd::scalar.
bool is_middle_of_line(Simd simd, std::string_view text);

using ThreeBytes = std::array<char, 3>;

// As `find_first_of`.
std::size_t find_any(Simd simd, std::string_view text, ThreeBytes bytes, std::size_t from = 0);

// The offset of a word from `from` on, in any case of its ASCII letters; or npos.
std::size_t find_word(Simd simd, std::string_view text, std::string_view word,
                      std::size_t from = 0);

// The same as `value.text(scratch)`, and quicker for a long string with many escapes. The value is
// followed by kPadding readable bytes.
std::string_view long_text(Simd simd, Value value, Bytes& scratch);

}  // namespace nimsum
