#pragma once

#include <optional>
#include <string>

#include "io/numbers/tokens.h"
#include "io/stream/block_cutter.h"

namespace nimsum {

struct TextBlock {
  Bytes bytes;
  bool last = false;
  std::string error;  // why nothing can be read past this block

  // As in LexOptions.
  std::optional<std::string> lead_in;
  char open_bracket = '\0';
  bool unfinished = false;
};

// Cuts text at line breaks. Only a line longer than `longest_line` is cut between its numbers, at
// places that depend on that line alone.
class TextCutter {
 public:
  TextCutter(Input& input, std::size_t block_size, std::size_t longest_line, Simd simd)
      : input_(input), cutter_(input, block_size, longest_line), simd_(simd) {}

  void cut(TextBlock& block);

 private:
  void cut_long_line(TextBlock& block, std::size_t comment);
  void skip_comment();

  Input& input_;
  BlockCutter cutter_;
  Simd simd_;
  std::optional<std::string> lead_in_;  // while inside a line
  bool inside_comment_ = false;
  char open_bracket_ = '\0';
  std::size_t bytes_without_number_ = 0;  // in this line
  std::string error_;
};

}  // namespace nimsum
