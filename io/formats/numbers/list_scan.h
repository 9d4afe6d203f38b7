// The two kernels behind ListTokenizer. One finds the numbers of a text and the lines that only the
// lexer can judge, and the other reads the numbers between those lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "io/base/bytes.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// A bit for each byte of a text, the first lowest.
using ByteMasks = Buffer<std::uint64_t>;
inline constexpr std::size_t kBytesPerMask = 64;

// A text, and what its bytes are. The masks reach one byte past it, which ends the last line.
struct ListScan {
  Bytes text;
  ByteMasks number_ends;  // the byte behind the units of each number
  ByteMasks breaks;       // of a CRLF, only the LF
  ByteMasks doubts;       // some byte, or the break, of each line that needs the lexer

  // Scratch space for the scan.
  ByteMasks words;
  ByteMasks unexplained;
  ByteMasks by_gap;
};

// Appends `rest` to the scan's text, which begins a line, and fills in the masks for all of it.
// `rest` is read only once, so it may be mapped. Not for Simd::scalar.
void scan_lists(Simd simd, std::string_view rest, const LexOptions& options, ListScan& scan);

// Appends the numbers and line breaks from `begin` up to `end`. Gives false, and leaves some of
// them, if a number is above 2^64-1. Not for Simd::scalar.
bool tokenize_scanned(Simd simd, const ListScan& scan, std::size_t begin, std::size_t end,
                      bool line_ends, Tokens& tokens);

}  // namespace nimsum
