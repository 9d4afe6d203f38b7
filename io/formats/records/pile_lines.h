#pragma once

#include <vector>

#include "core/base/fast_path.h"
#include "io/base/digits.h"
#include "io/formats/numbers/tokens.h"
#include "io/scan/plain_numbers.h"

namespace nimsum {

// Collects the piles of a block's records as text, one line for each record. The tokenizer then
// parses all lines in one pass, which is several times faster than parsing each short list alone.
class PileLines {
 public:
  explicit PileLines(Simd simd) : simd_(simd), scans_(simd) {}

  void clear() {
    text_.resize(0);
    line_start_ = 0;
    dropped_too_large_ = false;
  }

  void add(Pile size) {
    append_number(text_, size);
    append(text_, ' ');
  }

  // Adds numbers that need no further syntax check: bare digits, or text that NumberScans accepted.
  // The text must be followed by padding.
  template <std::size_t kStep>
  void add_checked(std::string_view numbers) {
    append_padded<kStep>(text_, {numbers.data(), numbers.size() + 1});
    text_.end()[-1] = ' ';
  }

  // Adds the numbers in a string or cell if they form a plain list. Otherwise returns false, and
  // the caller must use the lexer.
  bool add_if_plain(std::string_view text) {
    const std::string_view numbers = scans_.numbers(text);
    if (!numbers.empty()) add_checked<kPadding>(numbers);
    return count_use(FastPath::plain_numbers, !numbers.empty());
  }

  void end_line() {
    append(text_, '\n');
    line_start_ = text_.size();
  }

  // Removes the current line, and returns its numbers. A number that is too large still makes
  // `read` fail, because it may be the first error of a bad record.
  std::vector<Pile> pop_line();

  // Parses all lines. The tokens are valid until the next call. Returns null if a number is too
  // large or may have been rounded.
  const Tokens* read();

 private:
  Simd simd_;
  NumberScans scans_;
  Bytes text_;
  std::size_t line_start_ = 0;
  bool dropped_too_large_ = false;
  Tokens tokens_;
};

}  // namespace nimsum
