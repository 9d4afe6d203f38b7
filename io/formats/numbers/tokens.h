// This folder turns text into numbers, and numbers into games. Three readers produce Tokens:
// `tokenize` is the vector path for digits and white space, ListTokenizer is the vector path for
// lists with commas, brackets or comments, and `lex` is the scalar path that handles all syntax.
// The lexer uses grouping.h to detect thousands separators. A Framer (framer.h) then divides the
// numbers into games.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/simd.h"
#include "core/model/run.h"
#include "io/base/number.h"

namespace nimsum {

struct LexError {
  std::size_t line = 0;
  std::size_t offset = 0;
  std::string cause;
};

// A number that is not written in the ordinary way. Whether it is accepted, gets a note or is an
// error depends on which item of the record it fills.
struct UnusualNumber {
  enum class Kind : std::uint8_t {
    abbreviated,  // such as 1e+05
    after_tabs,   // follows several tabs in a row, in a line that has no other separator
    word,         // not a number; stored as 0, and valid only for a `skip` item
    empty,        // an empty cell before a later number; stored as 0
    padding,      // an empty cell at the end of its line; stored as 0
  };

  std::uint32_t index;
  Kind kind;
  std::string_view word;
};

// The numbers and line breaks of one text. The numbers are in `wide` if `is_wide` is set, and
// otherwise in `narrow`.
struct Tokens {
  Buffer<std::uint32_t> narrow;
  Buffer<Pile> wide;
  bool is_wide = false;
  std::size_t line_breaks = 0;
  bool may_have_tabs = false;  // set by `tokenize`; if false, the text that it read has no tabs
  Buffer<std::uint32_t> line_ends;  // how many numbers precede each line break, if requested

  // `tokenize` leaves the remaining members empty.
  Buffer<std::uint32_t> offsets;  // where each number begins in the text
  std::vector<LexError> errors;
  std::vector<UnusualNumber> unusual;
  std::string doubtful;  // a line such as `1,234`, whose separators may be thousands separators

  [[nodiscard]] Numbers numbers() const {
    return is_wide ? Numbers(wide.span()) : Numbers(narrow.span());
  }

  void clear() {
    narrow.resize(0);
    wide.resize(0);
    is_wide = may_have_tabs = false;
    line_breaks = 0;
    line_ends.clear();
    offsets.clear();
    errors.clear();
    unusual.clear();
    doubtful.clear();
  }

  void widen() {
    if (!is_wide) wide.append(narrow.span());
    is_wide = true;
  }
};

struct LexOptions {
  bool lists = false;       // allow commas, semicolons and brackets
  bool comments = true;     // allow comments that begin with #
  bool keep_going = false;  // after an error, continue with the next line
  NumberSyntax syntax = NumberSyntax::text;

  // Options for a record with a `skip` item, which matches any word.
  bool words = false;    // accept words that are not numbers
  bool padding = false;  // the record ends in `skip`, so keep empty cells at the end of a line

  // Options for a very long line that is read in several parts.
  std::optional<std::string_view> lead_in;  // the end of the previous part, if there is one
  char open_bracket = '\0';                 // the bracket that the line began with, if still open
  bool unfinished = false;                  // the text ends inside a line
};

// Reads any text, one character at a time. The vector paths must produce the same tokens.
void lex(std::string_view text, const LexOptions& options, Tokens& tokens);

// Returns the line that `lex` would store in Tokens::doubtful, but lexes as few lines as possible.
// If `has_errors` is false, the beginning of a long line is often enough.
std::string_view find_doubtful_line(std::string_view text, const LexOptions& options,
                                    bool has_errors);

// Returns whether two tabs in a row precede a digit. They may enclose an empty cell, which
// `tokenize` does not detect. Safe to call on memory-mapped bytes.
bool has_run_of_tabs(std::string_view text);

// Reads text that consists of digits, spaces, line breaks and `separator` (a tab or a comma).
// Returns false for any other text, for a number above 2^64-1, and for Simd::scalar.
bool tokenize(Simd simd, std::string_view text, bool line_ends, Tokens& tokens,
              char separator = '\t');

}  // namespace nimsum
