#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "io/formats/numbers/list_scan.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// Reads any text as `lex` does, but the ordinary spellings of a list with vector kernels: commas,
// semicolons, brackets, comments and whole floats. Only a line that may get a note or an error, or
// is spelled in some other way, goes to the lexer.
class ListTokenizer {
 public:
  // Fills in the tokens but for `offsets` and `doubtful`, and their `line_ends` only for lists. The
  // text is copied first, so it may be mapped. The words of odd numbers last until the next call.
  // Not for Simd::scalar.
  void read(Simd simd, std::string_view text, const LexOptions& options, Tokens& tokens);

  // Where a number of the last text begins. It is quick near the end, and near the one last asked
  // for.
  std::size_t offset_of(std::size_t number);

 private:
  struct Reading {
    Simd simd;
    const LexOptions& options;
    Tokens& tokens;

    [[nodiscard]] bool stopped() const { return !options.keep_going && !tokens.errors.empty(); }
  };

  // A number that the lexer has read.
  struct Lexed {
    std::uint32_t index;
    std::uint32_t offset;
  };

  void scan(const Reading& reading, std::string_view text);
  [[nodiscard]] std::size_t end_of_doubtful_lines(std::size_t doubt) const;
  void read_lines(const Reading& reading, std::size_t begin, std::size_t end);
  [[nodiscard]] bool try_kernel(const Reading& reading, std::size_t begin, std::size_t end) const;
  void lex_lines(const Reading& reading, std::size_t begin, std::size_t end);
  void append_lexed(const Reading& reading, std::size_t offset);

  ListScan scan_;
  std::size_t start_ = 0;  // of the text in the scan, behind any lead-in
  Tokens from_lexer_;
  std::vector<Lexed> lexed_;

  // A place among the scan's number ends, for `offset_of`.
  std::size_t mask_ = 0;
  std::size_t ends_before_mask_ = 0;
};

}  // namespace nimsum
