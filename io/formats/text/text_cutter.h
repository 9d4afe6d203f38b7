#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "io/formats/contract/reader.h"
#include "io/formats/numbers/tokens.h"
#include "io/stream/block_cutter.h"

namespace nimsum {

// A stretch of a long line, and where it lies in the input.
struct Piece {
  std::uint64_t offset = 0;
  Mapped mapped;
};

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

// Cuts text at line breaks. Only a line longer than `longest_line` is cut between its numbers, at
// places that depend on that line alone.
class TextCutter {
 public:
  TextCutter(Input& input, const ReadOptions& options)
      : input_(input),
        cutter_(input, options.pace.block_size, options.pace.longest_line),
        longest_line_(options.pace.longest_line),
        most_mebibytes_(options.limits.record_mebibytes),
        simd_(options.pace.simd) {}

  // `plain` is known to hold digits and spaces alone. It may be empty, or lie elsewhere.
  void cut(TextBlock& block, const Piece& plain);

  // What the block of this number will be if a very long line goes on that far; or nothing. Whoever
  // finds it plain spares the cutter a search for the line's end. Thread-safe.
  [[nodiscard]] Piece likely_piece(std::uint64_t block) const;

 private:
  void cut_long_line(TextBlock& block, std::size_t comment);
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

  struct Progress {
    std::uint64_t blocks = 0;
    std::uint64_t offset = 0;
    std::uint64_t pieces = 0;  // of the line that is not yet ended
  };
  mutable std::mutex progress_mutex_;
  Progress progress_;
};

}  // namespace nimsum
