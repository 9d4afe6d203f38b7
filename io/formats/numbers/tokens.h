// Turning a block of text into numbers: the tokenizer is the fast path for digits and white
// space, and the lexer reads anything. ListTokenizer is the fast path for other spellings.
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

// A number whose meaning depends on what the record has in its place.
struct OddNumber {
  enum class Kind : std::uint8_t {
    abbreviated,  // such as 1e+05
    after_tabs,   // several in a row, in a line that has no other separator
    word,         // no number, and 0 stands in for it; only `skip` takes that
    empty,        // a cell with no value before a later one, and 0 stands in for it
    padding,      // the same at the end of its line
  };

  std::uint32_t index;
  Kind kind;
  std::string_view word;
};

struct Tokens {
  Buffer<std::uint32_t> narrow;
  Buffer<Pile> wide;
  bool is_wide = false;
  std::size_t line_breaks = 0;
  bool may_have_tabs = false;       // says the tokenizer
  Buffer<std::uint32_t> line_ends;  // how many numbers precede each break, if that was asked for

  // From the plain path only.
  Buffer<std::uint32_t> offsets;  // of each number
  std::vector<LexError> errors;
  std::vector<OddNumber> odd;
  std::string doubtful;  // a line whose separators may be those of thousands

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
    odd.clear();
    doubtful.clear();
  }

  void widen() {
    if (!is_wide) wide.append(narrow.span());
    is_wide = true;
  }
};

struct LexOptions {
  bool lists = false;       // commas, semicolons and brackets are allowed
  bool comments = true;     // so is #
  bool keep_going = false;  // a error costs only its line
  NumberSyntax spelling = NumberSyntax::text;

  // For a record with `skip`, which takes anything.
  bool words = false;
  bool padding = false;  // the record ends in it, so empty cells at the end of a line count

  // For the pieces of a very long line.
  std::optional<std::string_view> lead_in;  // the end of the piece before, if the text continues it
  char open_bracket = '\0';                 // which that line began with
  bool unfinished = false;                  // the text ends inside a line
};

// Reads any text, and is the reference for `tokenize`.
void lex(std::string_view text, const LexOptions& options, Tokens& tokens);

// The `doubtful` line that `lex` would give, found from as few lines as will do. It is quicker
// still for a long line if the text is known to have no errors.
std::string_view find_doubtful_line(std::string_view text, const LexOptions& options,
                                    bool has_errors);

// Whether two tabs in a row stand before a digit, which only `lex` can judge. Fit for mapped bytes.
bool has_run_of_tabs(std::string_view text);

// Reads text of digits, spaces, line breaks and the separator (a tab or a comma), with no number
// above 2^64-1. Gives false for other text and for Simd::scalar.
bool tokenize(Simd simd, std::string_view text, bool line_ends, Tokens& tokens,
              char separator = '\t');

}  // namespace nimsum
