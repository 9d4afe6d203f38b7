#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "io/formats/numbers/list_scan.h"
#include "io/formats/numbers/tokens.h"

namespace nimsum {

// Reads any text with the same result as `lex`, but uses vector kernels for the common list syntax:
// commas, semicolons, brackets, comments and whole floats such as `3.0`. Only lines that use other
// syntax, or that may get a note or an error, go to the lexer.
class ListTokenizer {
 public:
  // Tokenizes the text into `tokens`, leaving `offsets` and `doubtful` unset. `line_ends` is set
  // only if `options.lists` is. Only a copy of the text is parsed, so it is safe to pass a
  // memory-mapped file that might change. Each UnusualNumber::word is valid until the next call.
  // `simd` must not be scalar.
  void read(Simd simd, std::string_view text, const LexOptions& options, Tokens& tokens);

  // Returns the offset of the number with this index in the text last read. It is fastest for
  // numbers near the end of the text, or near the one from the previous call.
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
  std::size_t start_ = 0;  // where the text begins in `scan_.text`, after LexOptions::lead_in
  Tokens from_lexer_;
  std::vector<Lexed> lexed_;

  // Where `offset_of` last stopped: an index into the bit masks `scan_.number_ends`, and the number
  // of set bits in the masks before it.
  std::size_t mask_index_ = 0;
  std::size_t ends_before_mask_ = 0;
};

}  // namespace nimsum
