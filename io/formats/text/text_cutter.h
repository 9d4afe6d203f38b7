#pragma once

#include <optional>
#include <string>

#include "io/formats/common/reader.h"
#include "io/formats/numbers/tokens.h"
#include "io/stream/block_cutter.h"

namespace nimsum {

struct TextBlock {
  BlockBytes bytes;
  std::uint64_t offset = 0;
  bool last = false;
  std::string error;  // if not empty, why the input cannot be read past this block

  // For a line that spans blocks. See the LexOptions members with the same names.
  std::optional<std::string> lead_in;
  char open_bracket = '\0';
  bool unfinished = false;
};

// Cuts text into blocks at line breaks. A long line is also cut into parts: at the last separator
// before each multiple of `longest_line`, if the `longest_line` bytes before that offset hold no
// line break. The parts thus depend on neither block sizes nor threads, and a thread can find one
// part without seeing the others.
class TextCutter {
 public:
  TextCutter(Input& input, const ReadOptions& options)
      : input_(input),
        cutter_(input),
        longest_line_(options.tuning.longest_line),
        most_mebibytes_(options.limits.record_mebibytes),
        simd_(options.tuning.simd) {}

  void cut(TextBlock& block, std::uint64_t end);

  // These implement Decoder::speculate and Decoder::confirm. `speculate` is thread-safe. If
  // `inside_line` is set, it assumes that the range has no line break or comment in or just before
  // it, and the caller must verify that afterwards.
  bool speculate(TextBlock& block, ByteRange range, bool inside_line) const;
  bool confirm(const TextBlock& block);

 private:
  // Returns the largest offset at which a block that starts at `begin` may end.
  [[nodiscard]] std::uint64_t furthest_end(std::uint64_t begin) const {
    return (begin + 2 * longest_line_ - 1) / longest_line_ * longest_line_;
  }
  void cut_long_line(TextBlock& block, std::size_t comment);
  void pass_line_part(std::string_view text);
  void pass_whole_lines();
  void skip_comment();
  void count_bytes_without_number(std::size_t count);

  Input& input_;
  BlockCutter cutter_;
  std::size_t longest_line_;
  std::size_t most_mebibytes_;
  Simd simd_;
  std::optional<std::string> lead_in_;  // the end of the previous part, while inside a line
  bool inside_comment_ = false;
  char open_bracket_ = '\0';
  std::size_t bytes_without_number_ = 0;  // in the current line, since its last part with a digit
  std::string error_;
};

}  // namespace nimsum
