// The plain path from text to numbers. It knows every spelling that is tolerated, and why the
// others are not.

#include <algorithm>

#include "core/base/compose.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/lines.h"
#include "io/base/number.h"
#include "io/base/unicode.h"
#include "io/numbers/grouping.h"
#include "io/numbers/tokens.h"

namespace nimsum {
namespace {

bool is_punctuation(char c) {
  return std::string_view(",;[]()#").find(c) != std::string_view::npos;
}
char closer_of(char bracket) { return bracket == '[' ? ']' : ')'; }

// Reads one line. A error throws BadRecord.
class LineLexer {
 public:
  LineLexer(const char* block, std::string_view line, const LexOptions& options, Tokens& tokens)
      : block_(block), rest_(line), options_(options), tokens_(tokens) {}

  void continue_line() {
    begun_ = any_number_ = true;
    bracket_ = options_.open_bracket;
  }

  void run(bool line_ends) {
    while (!rest_.empty()) {
      const Char next = peek();
      const char plain_char = ascii_form(next.code);
      if (plain_char == '#' && options_.comments) break;
      if (is_ascii_space(plain_char)) {
        ++gap_.spaces;
        gap_.space = next.code;
        rest_.remove_prefix(next.length);
      } else if (is_punctuation(plain_char)) {
        punctuation(plain_char);
        rest_.remove_prefix(next.length);
      } else {
        number();
      }
    }
    if (line_ends && bracket_ != '\0') {
      fail(compose("the line ends without its '{}'", closer_of(bracket_)));
    }
  }

  [[nodiscard]] const GroupingWatch& grouping() const { return grouping_; }

 private:
  [[nodiscard]] Char peek() const {
    return is_ascii(rest_[0]) ? Char{static_cast<char32_t>(rest_[0]), 1} : first_char(rest_);
  }

  [[noreturn]] void fail(const std::string& cause) const { throw BadRecord(cause, rest_.data()); }

  // In `1,000` the 1 is no number of its own, and must not complete a game.
  void retract() {
    if (tokens_.wide.empty()) return;
    tokens_.wide.resize(tokens_.wide.size() - 1);
    tokens_.offsets.resize(tokens_.wide.size());
  }

  void punctuation(char c) {
    if (!options_.lists) {
      if (begun_ && gap_.spaces == 0) retract();
      fail(
          compose("'{}' among the numbers: thousands separators are not read, and only "
                  "--layout lines takes lists",
                  c));
    }
    if (c == ',' || c == ';') {
      ++(c == ',' ? gap_.commas : gap_.semicolons);
    } else if ((c == '[' || c == '(') && !begun_) {
      bracket_ = c;
    } else if (bracket_ != '\0' && c == closer_of(bracket_)) {
      if (!any_number_ && options_.spelling == Spelling::text) {
        fail("the list is empty; only JSON and CSV can hold a game without piles");
      }
      bracket_ = '\0';
      closed_ = true;
      grouping_.see_brackets();
    } else {
      fail(compose("a stray '{}' among the numbers", c));
    }
    begun_ = true;
  }

  void number() {
    const std::string_view from = rest_;
    if (closed_) fail("something follows the closing bracket");
    word_.clear();
    while (!rest_.empty()) {
      const Char next = peek();
      const char plain_char = ascii_form(next.code);
      if (!is_digit(plain_char) && (is_ascii_space(plain_char) || is_punctuation(plain_char)))
        break;
      word_ += plain_char;
      rest_.remove_prefix(next.length);
    }
    const std::optional<Pile> value = read_number(word_, options_.spelling);
    if (!value) throw BadRecord(why_not(from.substr(0, from.size() - rest_.size())), from.data());
    try {
      grouping_.see(std::exchange(gap_, {}), word_, from.data());
    } catch (const BadRecord&) {
      retract();
      throw;
    }
    tokens_.wide.push_back(*value);
    tokens_.offsets.push_back(static_cast<std::uint32_t>(from.data() - block_));
    begun_ = any_number_ = true;
  }

  [[nodiscard]] std::string why_not(std::string_view raw) const {
    if (raw.find('\0') != std::string_view::npos) {
      return "a zero byte: this is binary data, or UTF-16 without its byte-order mark";
    }
    return why_no_number(word_.find('\x7f') == std::string::npos ? word_ : raw, options_.spelling);
  }

  const char* block_;
  std::string_view rest_;
  const LexOptions& options_;
  Tokens& tokens_;
  std::string word_;
  Gap gap_;
  GroupingWatch grouping_;
  bool begun_ = false;
  bool any_number_ = false;
  char bracket_ = '\0';
  bool closed_ = false;
};

}  // namespace

void lex(std::string_view text, const LexOptions& options, Tokens& tokens) {
  tokens.is_wide = true;
  tokens.wide.resize(0);
  tokens.line_ends.clear();
  tokens.offsets.clear();
  tokens.errors.clear();
  tokens.line_breaks = 0;
  GroupingDoubts doubts;
  for (std::string_view rest = text;;) {
    const bool broken = line_length(rest) < rest.size();
    const std::string_view line = take_line(rest);
    LineLexer lexer(text.data(), line, options, tokens);
    if (tokens.line_breaks == 0 && options.continues) lexer.continue_line();
    try {
      lexer.run(broken || !options.unfinished);
      doubts.add(lexer.grouping(), line);
    } catch (const BadRecord& error) {
      tokens.errors.push_back(
          {tokens.line_breaks, static_cast<std::size_t>(error.at - text.data()), error.what()});
      if (!options.keep_going) break;
    }
    if (!broken) break;
    tokens.line_ends.push_back(static_cast<std::uint32_t>(tokens.wide.size()));
    ++tokens.line_breaks;
  }
  tokens.doubtful = doubts.line();
}

}  // namespace nimsum
