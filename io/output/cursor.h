#pragma once

#include <optional>
#include <string_view>

#include "io/base/ascii.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"
#include "io/output/answer_style.h"

namespace nimsum {

// A number with its digits in threes: 9,500, or in LaTeX 9{,}500 or 9\,500.
struct GroupedDigits {
  std::size_t length = 0;  // 0 if the text begins with none
  std::size_t groups = 0;
  StatedNumber value = 0;
  bool may_be_list = false;  // of numbers with commas between
};

GroupedDigits leading_grouped_digits(std::string_view text);

// Reads words and numbers from an answer, and knows all that differs between the grammars. A failed
// read may leave the cursor anywhere.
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
  // Zero past the end.
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool inside_word() const {
    if (at_ == 0 || !(is_word_char(peek()) || leads_letter(peek()))) return false;
    return is_word_char(text_[at_ - 1]) || (at_ > 1 && leads_letter(text_[at_ - 2]));
  }

  [[nodiscard]] bool inside_token() const {
    if (at_ == 0 || at_ == text_.size() || is_ascii_space(text_[at_ - 1])) return false;
    return leading_space(rest().substr(0, 4)) == 0 && rest() != std::string_view(&kDosEndOfFile, 1);
  }

  [[nodiscard]] bool at_boundary() const { return tokens_ ? !inside_token() : !inside_word(); }
  // Whether tabs and line breaks can show where a value ends.
  [[nodiscard]] bool sees_lines() const { return !tokens_; }
  // Whether another answer may begin behind this white space.
  [[nodiscard]] bool parts_answers(std::string_view space) const {
    return tokens_ ? !space.empty() : line_length(space) < space.size();
  }
  // Whether a reader could tell this text from the space between two numbers of a list.
  [[nodiscard]] bool is_visible(std::string_view separator) const {
    return separator.find_first_not_of(tokens_ ? " \t\n," : " \t,") != std::string_view::npos;
  }
  // Passes what may stand before an answer, and is no part of its template.
  void begin_answer() {
    if (tokens_) skip_space();
  }
  // Passes the comma between two numbers of a list, where there may be one.
  bool list_comma() { return !tokens_ && peek() == ',' && literal(","); }

  // Gives the space that was skipped.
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

  // White space may come and go around punctuation. Between words there must be some, and inside
  // them none.
  bool literal(std::string_view wanted);
  // A whole number of any sign and length, perhaps with `.0`, unless a point is `expected` next.
  bool number(StatedNumber& out, bool point_expected = false);
  // One in groups of three, if there is such.
  bool grouped_number(StatedNumber& out);
  // The dash that stands for no value.
  bool dash();

 private:
  bool literal_tokens(std::string_view wanted);

  // The first UTF-8 byte of a Latin, Greek or Cyrillic letter.
  static bool leads_letter(char c) {
    return static_cast<unsigned char>(c) >= 0xC3 && static_cast<unsigned char>(c) <= 0xD4;
  }
  std::string_view text_;
  std::size_t at_ = 0;
  bool case_sensitive_;
  bool tokens_;
  bool plain_digits_;
};

// The number that is all of a text, perhaps in groups of three.
inline std::optional<StatedNumber> lone_number(std::string_view text,
                                               Grammar grammar = Grammar::lines) {
  Cursor cursor(text, true, grammar);
  StatedNumber number = 0;
  const bool found = (cursor.grouped_number(number) || cursor.number(number)) && cursor.at_end();
  return found ? std::optional(number) : std::nullopt;
}

}  // namespace nimsum
