// Lists of whole numbers, as programs write them. They can go to the tokenizer as they are, which
// notices a number that is too large. Those with floats such as `5.0` go through `tidy` first.
#pragma once

#include <string_view>

#include "core/base/simd.h"
#include "io/base/bytes.h"

namespace nimsum {

// How a JSON array is spelled.
struct ListStyle {
  bool spaced = false;  // a space follows each comma
  bool floats = false;  // a number may end in `.0`
};

// A result that is 0 or empty leaves the text to the plain path, as those of Simd::scalar always
// do. The text is followed by kPadding readable bytes.
struct NumberScans {
  explicit NumberScans(Simd simd);

  // The length of the `[3,4,5]` or `[3.0, 4.0, 5.0]` that the text begins with. The mixed
  // separators of `[1,234, 5]` may mean thousands, and make no plain list.
  std::size_t (*list)(std::string_view text);

  // The length of the `3,4,5` in a text that is `3,4,5,,` or the like, with any one separator.
  std::size_t (*cells)(std::string_view text, char separator);

  // The numbers of a string or cell such as `3 4 5`, `3;4;5`, `(3, 4, 5)` or `[3. 4. 5.]`, without
  // their brackets. Empty wherever the lexer might give an error or a note.
  std::string_view (*numbers)(std::string_view text);

  // Turns the fractions and semicolons in what the others have passed into spaces. False if a float
  // is so long that it may have been rounded.
  bool (*tidy)(Bytes& text);
};

}  // namespace nimsum
