// The two kernels that ListTokenizer uses. `scan_lists` finds the numbers of a text and marks the
// lines that need the lexer. `tokenize_scanned` reads the numbers of the other lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "io/base/bytes.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// One bit for each byte of a text. The first byte has the lowest bit.
using ByteMasks = Buffer<std::uint64_t>;
inline constexpr std::size_t kBytesPerMask = 64;

// A text, and masks that classify its bytes. The masks cover one extra byte after the text, which
// counts as the last line's break.
struct ListScan {
  Bytes text;
  ByteMasks number_ends;  // the byte after the integer part of each number
  ByteMasks breaks;       // line breaks; for a CRLF, only the LF
  ByteMasks doubts;  // at least one byte (possibly the break) of each line that needs the lexer

  // Scratch space for the scan.
  ByteMasks words;
  ByteMasks unexplained;
  ByteMasks by_gap;
};

// Appends `rest` to `scan.text`, which must begin at the start of a line, and computes the masks
// for the whole text. `rest` is read only once, so it may be memory-mapped. `simd` must not be
// scalar.
void scan_lists(Simd simd, std::string_view rest, const LexOptions& options, ListScan& scan);

// Appends to `tokens` the numbers and line breaks between the offsets `begin` and `end`. Returns
// false if a number exceeds 2^64-1, and may then have appended some. `simd` must not be scalar.
bool tokenize_scanned(Simd simd, const ListScan& scan, std::size_t begin, std::size_t end,
                      bool line_ends, Tokens& tokens);

}  // namespace nimsum
