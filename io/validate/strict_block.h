#pragma once

#include "io/formats/numbers/tokens.h"

namespace nimsum {

// The numbers and lines of a block of text that is spelled as `gen` writes it: plain digits, with
// one space or line feed behind each number.
struct StrictBlock {
  struct Fault {
    std::size_t offset;
    std::string cause;
  };

  // Reads the text as far as it is spelled that way. It does not begin inside a number.
  void read(Simd simd);

  // Where a number begins; or the end of the text.
  [[nodiscard]] std::size_t offset_of(std::size_t number) const;

  std::string_view text;
  bool begins_line = true;
  Tokens tokens;
  Pile least = 0;  // no number lies outside these
  Pile most = 0;
  std::optional<Fault> fault;  // behind the last number
};

}  // namespace nimsum
