#include "io/base/number.h"

#include <algorithm>
#include <charconv>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr Pile kLargestExactFloat = Pile{1} << 53;

struct Reading {
  Pile value = 0;
  std::string_view problem;  // empty if there is none
};

std::string_view take_digits(std::string_view& text) {
  const auto length = std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
  const std::string_view digits = text.substr(0, static_cast<std::size_t>(length));
  text.remove_prefix(digits.size());
  return digits;
}

bool is_exponent(std::string_view text) {
  if (text.empty() || lower(text[0]) != 'e') return false;
  text.remove_prefix(text.size() > 1 && (text[1] == '+' || text[1] == '-') ? 2 : 1);
  return !take_digits(text).empty() && text.empty();
}

Reading read(std::string_view word, Spelling spelling) {
  constexpr std::string_view kGrouped = "seems to have a thousands separator; write digits only";
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  const std::string_view whole = take_digits(word);
  const bool comma = spelling == Spelling::cell && word.starts_with(',');
  const bool point = comma || word.starts_with('.');
  if (point) word.remove_prefix(1);
  const std::string_view fraction = take_digits(word);
  const bool grouped = !whole.empty() && whole.size() <= 3 && whole[0] != '0' &&
                       fraction.size() == 3 && spelling != Spelling::json;
  const bool zeros = fraction.find_first_not_of('0') == std::string_view::npos;

  if (whole.empty() && fraction.empty()) return {0, "is not a number"};
  if (is_exponent(word)) return {0, "is in exponent form; write all its digits"};
  if (grouped && (zeros || comma || !word.empty())) return {0, kGrouped};
  if (!word.empty() || (point && fraction.empty() && comma)) return {0, "is not a number"};
  if (negative) return {0, "is negative"};
  if (!zeros || whole.empty()) return {0, "is not a whole number"};
  Pile value = 0;
  if (std::from_chars(whole.data(), whole.data() + whole.size(), value).ec != std::errc()) {
    return {0, "is too large: the limit is 18446744073709551615"};
  }
  if (point && spelling != Spelling::text && value > kLargestExactFloat) {
    return {0, "is a decimal above 2^53 and may have been rounded; write it without the point"};
  }
  return {value, {}};
}

}  // namespace

std::optional<Pile> read_digits(std::string_view word) {
  Pile value = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<Pile> read_number(std::string_view word, Spelling spelling) {
  if (const auto plain = read_digits(word)) return plain;
  const Reading reading = read(word, spelling);
  if (!reading.problem.empty()) return std::nullopt;
  return reading.value;
}

std::string why_no_number(std::string_view word, Spelling spelling) {
  return quote(word) + ' ' + std::string(read(word, spelling).problem);
}

Pile number_or_throw(std::string_view word, Spelling spelling) {
  if (const auto number = read_number(word, spelling)) return *number;
  std::string plain;
  for (std::string_view rest = word; !rest.empty(); rest.remove_prefix(first_char(rest).length))
    plain += ascii_form(first_char(rest).code);
  if (const auto number = read_number(plain, spelling)) return *number;
  throw BadRecord(why_no_number(word, spelling), word.data());
}

}  // namespace nimsum
