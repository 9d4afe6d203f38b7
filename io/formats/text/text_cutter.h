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
  std::string error;  // why nothing can be read past this block

  // As in LexOptions.
  std::optional<std::string> lead_in;
  char open_bracket = '\0';
  bool unfinished = false;
};

// Cuts text at line breaks. A long line is also cut between its numbers: before each offset that is
// a multiple of `longest_line`, if that many bytes before it hold no line break. So the pieces
// depend on neither blocks nor threads, and a thread can find one without seeing the others.
class TextCutter {
 public:
  TextCutter(Input& input, const ReadOptions& options)
      : input_(input),
        cutter_(input),
        longest_line_(options.tuning.longest_line),
        most_mebibytes_(options.limits.record_mebibytes),
        simd_(options.tuning.simd) {}

  void cut(TextBlock& block, std::uint64_t end);

  // These two are as in Decoder, and `speculate` is thread-safe. With `inside_line` it presumes
  // that no line break or comment is near, which the caller must then check.
  bool speculate(TextBlock& block, ByteRange range, bool inside_line) const;
  bool confirm(const TextBlock& block);

 private:
  // Where a block that begins at this offset must end at the latest.
  [[nodiscard]] std::uint64_t furthest_end(std::uint64_t begin) const {
    return (begin + 2 * longest_line_ - 1) / longest_line_ * longest_line_;
  }
  void cut_long_line(TextBlock& block, std::size_t comment);
  void pass_piece(std::string_view text);
  void pass_whole_lines();
  void skip_comment();
  void count_bytes_without_number(std::size_t count);

  Input& input_;
  BlockCutter cutter_;
  std::size_t longest_line_;
  std::size_t most_mebibytes_;
  Simd simd_;
  std::optional<std::string> lead_in_;  // while inside a line
  bool inside_comment_ = false;
  char open_bracket_ = '\0';
  std::size_t bytes_without_number_ = 0;  // in this line
  std::string error_;
};

}  // namespace nimsum
