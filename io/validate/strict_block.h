#pragma once

#include "io/formats/numbers/tokens.h"

namespace nimsum {

// A block of text, tokenized by strict rules: each number is decimal digits with no leading zero,
// followed by exactly one space or line feed. This is the syntax that `gen` writes.
struct StrictBlock {
  struct SyntaxError {
    std::size_t offset;
    std::string cause;
  };

  // Tokenizes `text` up to the first syntax error, if any. `text` must not begin inside a number.
  void read(Simd simd);

  // Returns the offset of the number with this index, or the size of the text if there is none.
  [[nodiscard]] std::size_t offset_of(std::size_t number) const;

  std::string_view text;
  bool begins_line = true;
  Tokens tokens;
  Pile least = 0;  // `least` and `most` bound all the numbers, but need not be tight
  Pile most = 0;
  std::optional<SyntaxError> error;  // the syntax error that follows the last number in `tokens`
};

}  // namespace nimsum
