// io/scan holds the SIMD kernels that scan text for the readers. This header declares the searches
// (for line breaks, bytes and words) and the unescaping of long strings. plain_numbers.h recognizes
// lists of numbers that need no general parser. byte_masks.h and plain_list.h are building blocks
// that other kernels inline. The `Simd` argument selects the instruction set. With Simd::scalar, a
// function either uses a scalar loop or declines and leaves the work to its caller.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/buffer.h"
#include "core/base/simd.h"
#include "io/base/value.h"

namespace nimsum {

// Appends the offset of each LF and CR. With Simd::scalar, does nothing and returns false. The text
// must be followed by padding.
bool find_line_breaks(Simd simd, std::string_view text, Buffer<std::uint32_t>& offsets);

struct WholeLines {
  std::size_t count = 0;
  std::size_t size = 0;  // in bytes, including the last line break
};

// Counts up to `most` lines at the start of the text, while each begins with visible ASCII, ends in
// LF or CRLF, and has no Ctrl-Z. It works in 64-byte chunks, so it may stop up to 64 bytes early.
// With Simd::scalar it counts no lines.
WholeLines count_whole_lines(Simd simd, std::string_view text, std::size_t most);

// Whether the text has no line break and no '#' (which starts a comment). Always false with
// Simd::scalar.
bool is_middle_of_line(Simd simd, std::string_view text);

using ThreeBytes = std::array<char, 3>;

// Like `find_first_of`: returns the offset of the first of `bytes` at or after `from`, or npos.
std::size_t find_any(Simd simd, std::string_view text, ThreeBytes bytes, std::size_t from = 0);

// Returns the offset of `word` at or after `from`, ignoring ASCII case, or npos.
std::size_t find_word(Simd simd, std::string_view text, std::string_view word,
                      std::size_t from = 0);

// Equivalent to `value.text(scratch)`, but faster for a long string with many escapes. The value
// must be followed by kPadding readable bytes.
std::string_view long_text(Simd simd, Value value, Bytes& scratch);

}  // namespace nimsum
