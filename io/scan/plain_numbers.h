// Recognizes simple lists of whole numbers, as programs write them. A recognized list can go
// straight to the tokenizer, which detects overflow. A list with floats such as `5.0` must go
// through `tidy` first.
#pragma once

#include <string_view>

#include "core/base/simd.h"
#include "io/base/bytes.h"

namespace nimsum {

// How a JSON array is formatted.
struct ListStyle {
  bool spaced = false;  // a space follows each comma
  bool floats = false;  // a number may end in `.0`
};

// The list-scanning kernels for one instruction set. A result that is 0 or empty means that the
// caller must use the general parser, which is always the case with Simd::scalar. The text must be
// followed by kPadding readable bytes.
struct NumberScans {
  explicit NumberScans(Simd simd);

  // Returns the length of a list such as `[3,4,5]` or `[3.0, 4.0, 5.0]` at the start of the text.
  // It rejects mixed separators, as in `[1,234, 5]`, where a comma may separate thousands.
  std::size_t (*list)(std::string_view text);

  // For table cells that hold only numbers, returns their length without any trailing empty cells.
  // For example, `3,4,5,,` yields the length of `3,4,5`.
  std::size_t (*cells)(std::string_view text, char separator);

  // Returns the numbers in a string or cell such as `3 4 5`, `3;4;5`, `(3, 4, 5)` or `[3. 4. 5.]`,
  // without the brackets. Returns an empty view if the lexer might report an error or a warning.
  std::string_view (*numbers)(std::string_view text);

  // Replaces fractions (`.0`) and semicolons with spaces, in text that the scans above have
  // accepted. Returns false if a float is so long that it may have been rounded.
  bool (*tidy)(Bytes& text);
};

}  // namespace nimsum
