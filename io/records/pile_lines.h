#pragma once

#include "io/base/digits.h"
#include "io/numbers/tokens.h"

namespace nimsum {

// The piles of a block's records, gathered as a line of text for each. The tokenizer then reads
// them all at once, which is several times faster than reading each short list alone.
class PileLines {
 public:
  void clear() {
    text_.resize(0);
    line_start_ = 0;
  }

  void add(Pile size) {
    put_number(text_, size);
    put(text_, ' ');
  }

  // Numbers that are known to be good, between spaces or commas, and followed by padding. Copying
  // whole steps spares a branch on their length.
  template <std::size_t kStep>
  void add_checked(std::string_view numbers) {
    static_assert(kStep <= kPadding);
    char* end = text_.room(numbers.size() + 1);
    std::size_t done = 0;
    do {
      std::memcpy(end + done, numbers.data() + done, kStep);
    } while ((done += kStep) < numbers.size());
    end[numbers.size()] = ' ';
    text_.extend_to(end + numbers.size() + 1);
  }

  void end_line() {
    put(text_, '\n');
    line_start_ = text_.size();
  }

  void drop_line() { text_.resize(line_start_); }

  // They last until the next call.
  const Tokens& read(Simd simd);

 private:
  Bytes text_;
  std::size_t line_start_ = 0;
  Tokens tokens_;
};

}  // namespace nimsum
