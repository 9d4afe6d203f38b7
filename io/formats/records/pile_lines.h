#pragma once

#include "io/base/digits.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// The piles of a block's records, gathered as a line of text for each. The tokenizer then reads
// them all at once, which is several times faster than reading each short list alone.
class PileLines {
 public:
  void clear() {
    text_.resize(0);
    line_start_ = 0;
    dropped_too_large_ = false;
  }

  void add(Pile size) {
    append_number(text_, size);
    append(text_, ' ');
  }

  // Digits between spaces or commas, and followed by padding.
  template <std::size_t kStep>
  void add_checked(std::string_view numbers) {
    append_padded<kStep>(text_, {numbers.data(), numbers.size() + 1});
    text_.end()[-1] = ' ';
  }

  void end_line() {
    append(text_, '\n');
    line_start_ = text_.size();
  }

  // A number that is too large still counts, as it may be the first fault of a bad record.
  void drop_line();

  // They last until the next call. Null if a number is too large.
  const Tokens* read(Simd simd);

 private:
  Bytes text_;
  std::size_t line_start_ = 0;
  bool dropped_too_large_ = false;
  Tokens tokens_;
};

}  // namespace nimsum
