// Lists of whole numbers, as programs write them. They can go to the tokenizer as they are, which
// notices a number that is too large.
#pragma once

#include <string_view>

#include "core/base/simd.h"

namespace nimsum {

// Each gives a length, or 0 to leave the text to the plain path, as those of Simd::scalar always
// do. The text is followed by kPadding readable bytes.
struct NumberScans {
  explicit NumberScans(Simd simd);

  // The `[3,4,5]` or `[3, 4, 5]` that the text begins with. The mixed separators of `[1,234, 5]`
  // may mean thousands, and make no plain list.
  std::size_t (*list)(std::string_view text);

  // The `3,4,5` in a text that is `3,4,5,,` or the like, with any one separator.
  std::size_t (*cells)(std::string_view text, char separator);
};

}  // namespace nimsum
