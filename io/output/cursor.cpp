#include "io/output/cursor.h"

#include <algorithm>

namespace nimsum {

namespace {

std::size_t group_mark_length(std::string_view text) {
  if (text.starts_with(',')) return 1;
  if (text.starts_with("\\,")) return 2;
  return text.starts_with("{,}") ? 3 : 0;
}

}  // namespace

GroupedDigits leading_grouped_digits(std::string_view text) {
  // Exit early for most numbers, which have no separator in their first four bytes.
  if (std::ranges::none_of(text.substr(0, 4),
                           [](char c) { return c == ',' || c == '\\' || c == '{'; }))
    return {};
  const auto digits_at = [text](std::size_t at) {
    std::size_t count = 0;
    while (count < 4 && at + count < text.size() && is_digit(text[at + count])) ++count;
    return count;
  };
  constexpr std::size_t kMostGroups = 7;  // 2^64-1 has seven groups
  GroupedDigits found{.may_be_list = true};
  for (std::size_t at = 0, digits = 0; (digits = digits_at(at)) > 0;) {
    if (at == 0 ? digits > 3 || text[0] == '0' : digits != 3) return {};
    for (const char digit : text.substr(at, digits))
      found.value = std::min(kHuge, 10 * found.value + (digit - '0'));
    if (++found.groups > kMostGroups) return {};
    found.may_be_list = found.may_be_list && text[at] != '0' && (at == 0 || at == found.length + 1);
    found.length = at + digits;
    const std::string_view rest = text.substr(found.length);
    const std::size_t mark = group_mark_length(rest);
    if (rest.starts_with('.') && digits_at(found.length + 1) > 0) return {};
    if (mark == 0) break;
    at = found.length + mark;
  }
  return found.groups > 1 ? found : GroupedDigits();
}

bool Cursor::literal_tokens(std::string_view wanted) {
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (const std::size_t space = leading_space(wanted.substr(i)); space > 0) {
      if (inside_token()) return false;
      skip_space();
      i += space - 1;
    } else if (at_ < text_.size() &&
               (case_sensitive_ ? peek() == wanted[i] : lower(peek()) == lower(wanted[i]))) {
      ++at_;
    } else {
      return false;
    }
  }
  return true;
}

bool Cursor::literal(std::string_view wanted) {
  if (tokens_) return literal_tokens(wanted);
  const auto is_wordlike = [](char c) { return is_word_char(c) || !is_ascii(c); };
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const char c = wanted[i];
    if (peek() == c && at_ < text_.size()) {
      ++at_;
    } else if (is_ascii_space(c)) {
      if (inside_word()) return false;
    } else {
      if (i == 0 || !is_wordlike(c) || !is_wordlike(wanted[i - 1])) skip_space();
      if (at_ == text_.size() || (case_sensitive_ ? peek() != c : lower(peek()) != lower(c))) {
        return false;
      }
      ++at_;
    }
  }
  return true;
}

bool Cursor::number(StatedNumber& out, bool point_expected) {
  constexpr std::size_t kQuickDigits = 18;
  if (!tokens_) skip_space();
  if (plain_digits_ && (!is_digit(peek()) || (peek() == '0' && is_digit(peek(1))))) return false;
  const bool negative = peek() == '-';
  if (negative || peek() == '+') ++at_;
  if (!is_digit(peek())) return false;
  std::uint64_t leading = 0;
  for (std::size_t i = 0; i < kQuickDigits && is_digit(peek()); ++i, ++at_) {
    leading = 10 * leading + static_cast<std::uint64_t>(peek() - '0');
  }
  for (out = leading; is_digit(peek()); ++at_) out = std::min(kHuge, 10 * out + (peek() - '0'));
  if (negative) out = -out;
  if (point_expected || plain_digits_ || peek() != '.' || !is_digit(peek(1))) return true;
  for (++at_; peek() == '0';) ++at_;
  return !is_digit(peek());
}

bool Cursor::grouped_number(StatedNumber& out) {
  if (tokens_) return false;
  skip_space();
  const GroupedDigits grouped = leading_grouped_digits(rest());
  at_ += grouped.length;
  out = grouped.value;
  return grouped.length > 0;
}

bool Cursor::dash() {
  const std::size_t before = at_;
  if (!tokens_) skip_space();
  const bool found = peek() == '-' && !is_digit(peek(1));
  at_ = found ? at_ + 1 : before;
  return found;
}

}  // namespace nimsum
