#include "io/base/number.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/base/decimal.h"
#include "io/base/error.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

struct ParsedNumber {
  Pile value = 0;
  std::string_view problem;  // empty if there is none
};

// Whether the word seems to have a thousands separator. True for 1.000, 1,234 and 1.234.567, but
// not for 1.234 or 1.000e3.
bool has_thousands_mark(std::string_view word) {
  if (word.starts_with('+') || word.starts_with('-')) word.remove_prefix(1);
  const std::size_t mark = word.find_first_not_of("0123456789");
  if (mark == 0 || mark > 3 || word[0] == '0' || (word[mark] != '.' && word[mark] != ','))
    return false;
  const std::string_view rest = word.substr(mark + 1);
  if (std::min(rest.find_first_not_of("0123456789"), rest.size()) != 3) return false;
  return rest.size() > 3 ? lower(rest[3]) != 'e' : rest == "000" || word[mark] == ',';
}

// Returns why the number may have been rounded, or "" if it is taken as exact. A double represents
// all integers only below 2^53. Spreadsheets round large numbers to a few digits and an exponent,
// but R writes 1e+05 only when that is exact, so up to two significant digits are trusted.
std::string_view why_maybe_rounded(const Decimal& number) {
  if (!number.floating) return {};
  if (number.magnitude >= Pile{1} << 53) {
    return "is a decimal of 2^53 or more, and may have been rounded; write it in plain digits";
  }
  if (number.reaches_units || number.significant_digits <= 2) return {};
  return "has an exponent in place of its last digits, and may have been rounded; write them all";
}

ParsedNumber parse_general_number(std::string_view word, NumberSyntax syntax) {
  if (syntax != NumberSyntax::json && has_thousands_mark(word)) {
    return {0, "seems to have a thousands separator; write digits only"};
  }
  std::string with_point(word);
  if (syntax == NumberSyntax::cell && !word.ends_with(','))
    std::ranges::replace(with_point, ',', '.');
  const std::optional<Decimal> number = parse_decimal(with_point);
  if (!number) return {0, "is not a number"};
  if (number->negative) return {0, "is negative"};
  if (!number->whole || with_point.starts_with('.')) return {0, "is not a whole number"};
  if (!number->magnitude) return {0, "is too large: the limit is 18446744073709551615"};
  return {*number->magnitude, syntax == NumberSyntax::flag ? "" : why_maybe_rounded(*number)};
}

}  // namespace

std::optional<Pile> read_many_digits(std::string_view word) {
  Pile value = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<Pile> read_number(std::string_view word, NumberSyntax syntax) {
  if (const auto plain = read_digits(word)) return plain;
  const ParsedNumber parsed = parse_general_number(word, syntax);
  if (!parsed.problem.empty()) return std::nullopt;
  return parsed.value;
}

std::string why_no_number(std::string_view word, NumberSyntax syntax) {
  return quote(word) + ' ' + std::string(parse_general_number(word, syntax).problem);
}

Pile number_or_throw(std::string_view word, NumberSyntax syntax) {
  if (const auto number = read_number(word, syntax)) return *number;
  std::string plain;
  for (std::string_view rest = word; !rest.empty(); rest.remove_prefix(first_char(rest).length))
    plain += ascii_form(first_char(rest).code);
  if (const auto number = read_number(plain, syntax)) return *number;
  throw BadRecord(why_no_number(word, syntax), word.data());
}

bool is_abbreviated(std::string_view word) {
  if (std::ranges::none_of(word, is_letter)) return false;
  const std::optional<Decimal> number = parse_decimal(word);
  return number && !number->reaches_units;
}

bool is_missing_value(std::string_view word) {
  constexpr std::array<std::string_view, 8> kWords{"",     "NA",  "NaN",  "null",
                                                   "None", "N/A", "#N/A", "<NA>"};
  if (!word.empty() && is_digit(word[0])) return false;
  return std::ranges::any_of(
      kWords, [word](std::string_view known) { return equal_ignoring_case(word, known); });
}

std::optional<bool> read_boolean(std::string_view word) {
  const std::string text = lowered(word);
  if (text == "true" || text == "yes" || text == "1" || text == "1.0") return true;
  if (text == "false" || text == "no" || text == "0" || text == "0.0") return false;
  return std::nullopt;
}

}  // namespace nimsum
