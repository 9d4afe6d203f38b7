#pragma once

#include <optional>
#include <string_view>

#include "io/base/ascii.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/output/answer_style.h"

namespace nimsum {

// A number with thousands separators: 9,500, or in LaTeX 9{,}500 or 9\,500.
struct GroupedDigits {
  std::size_t length = 0;  // in bytes; 0 if the text does not begin with such a number
  std::size_t groups = 0;
  StatedNumber value = 0;
  bool may_be_list = false;  // the text could also be a comma-separated list of numbers
};

GroupedDigits leading_grouped_digits(std::string_view text);

// Reads words and numbers from the text of an answer, and hides the differences between the
// grammars. After a failed read, the offset is unspecified.
class Cursor {
 public:
  Cursor(std::string_view text, bool case_sensitive, Grammar grammar = Grammar::lines)
      : text_(text),
        case_sensitive_(case_sensitive),
        tokens_(grammar == Grammar::tokens),
        plain_digits_(grammar != Grammar::lines) {}

  [[nodiscard]] std::size_t offset() const { return at_; }
  void seek(std::size_t offset) { at_ = offset; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  // Returns '\0' past the end of the text.
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool inside_word() const {
    if (at_ == 0 || !(is_word_char(peek()) || is_letter_lead_byte(peek()))) return false;
    return is_word_char(text_[at_ - 1]) || (at_ > 1 && is_letter_lead_byte(text_[at_ - 2]));
  }

  [[nodiscard]] bool inside_token() const {
    if (at_ == 0 || at_ == text_.size() || is_ascii_space(text_[at_ - 1])) return false;
    return leading_space(rest().substr(0, 4)) == 0 && rest() != std::string_view(&kDosEndOfFile, 1);
  }

  [[nodiscard]] bool at_boundary() const { return tokens_ ? !inside_token() : !inside_word(); }
  // Whether tabs and line breaks mark the end of a value in this grammar.
  [[nodiscard]] bool lines_matter() const { return !tokens_; }
  // Whether `space`, a run of white space, can separate two answers.
  [[nodiscard]] bool separates_answers(std::string_view space) const {
    return tokens_ ? !space.empty() : line_length(space) < space.size();
  }
  // Whether `separator` can be distinguished from the separator between the numbers of a list.
  [[nodiscard]] bool is_distinct_separator(std::string_view separator) const {
    return separator.find_first_not_of(tokens_ ? " \t\n," : " \t,") != std::string_view::npos;
  }
  // Skips any white space that the grammar allows before an answer's template.
  void begin_answer() {
    if (tokens_) skip_space();
  }
  // Consumes a comma between two numbers of a list, if there is one and the grammar allows it.
  bool list_comma() { return !tokens_ && peek() == ',' && literal(","); }

  // Returns the white space that was skipped.
  std::string_view skip_space() {
    if (peek() > ' ' && is_ascii(peek())) return {};
    const std::string_view space = rest().substr(0, leading_space(rest()));
    at_ += space.size();
    return space;
  }

  bool at_end() {
    skip_space();
    return at_ == text_.size();
  }

  // Consumes `wanted`, or returns false. Except with Grammar::tokens, white space is optional
  // around punctuation. It is required between words, and not allowed inside them.
  bool literal(std::string_view wanted);
  // Reads an integer of any length. Grammar::lines also allows a sign, and a suffix such as `.0`
  // unless `point_expected` says that the template continues with a point.
  bool number(StatedNumber& out, bool point_expected = false);
  // Reads a number with thousands separators. Returns false if the next text is not one.
  bool grouped_number(StatedNumber& out);
  // Consumes a "-" that stands for a missing value, but not the sign of a number.
  bool dash();

 private:
  bool literal_tokens(std::string_view wanted);

  // Whether `c` is the first UTF-8 byte of a non-ASCII Latin, Greek or Cyrillic letter.
  static bool is_letter_lead_byte(char c) {
    return static_cast<unsigned char>(c) >= 0xC3 && static_cast<unsigned char>(c) <= 0xD4;
  }
  std::string_view text_;
  std::size_t at_ = 0;
  bool case_sensitive_;
  bool tokens_;
  bool plain_digits_;
};

// Parses the whole of `text` as one number, which may have thousands separators.
inline std::optional<StatedNumber> lone_number(std::string_view text,
                                               Grammar grammar = Grammar::lines) {
  Cursor cursor(text, true, grammar);
  StatedNumber number = 0;
  const bool found = (cursor.grouped_number(number) || cursor.number(number)) && cursor.at_end();
  return found ? std::optional(number) : std::nullopt;
}

}  // namespace nimsum
