#include "core/base/decimal.h"

#include <algorithm>

namespace nimsum {
namespace {

// Removes a leading + or - from `text`, if any. Returns true if it was a minus.
bool consume_decimal_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::string_view consume_decimal_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

std::optional<std::int64_t> exponent_in(std::string_view text) {
  constexpr std::int64_t kExponentCap = std::int64_t{1} << 40;
  if (text[0] != 'e' && text[0] != 'E') return std::nullopt;
  text.remove_prefix(1);
  const bool negative = consume_decimal_sign(text);
  const std::string_view digits = consume_decimal_digits(text);
  if (digits.empty() || !text.empty()) return std::nullopt;
  std::int64_t exponent = 0;
  for (const char digit : digits) exponent = std::min(kExponentCap, 10 * exponent + (digit - '0'));
  return negative ? -exponent : exponent;
}

// Returns 10^power, or 0 if `power` is negative. Saturates at 10^20, which already exceeds 64 bits.
__uint128_t ten_to_the(std::int64_t power) {
  __uint128_t value = power < 0 ? 0 : 1;
  for (std::int64_t i = 0; i < std::min<std::int64_t>(power, 20); ++i) value *= 10;
  return value;
}

}  // namespace

std::optional<Decimal> parse_decimal(std::string_view text) {
  Decimal number;
  number.negative = consume_decimal_sign(text);
  const std::string_view whole = consume_decimal_digits(text);
  number.floating = !text.empty();
  std::string_view fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = consume_decimal_digits(text);
  }
  const std::optional<std::int64_t> exponent = text.empty() ? 0 : exponent_in(text);
  if (!exponent || (whole.empty() && fraction.empty())) return std::nullopt;

  __uint128_t magnitude = 0;
  std::int64_t power = *exponent + static_cast<std::int64_t>(whole.size());
  for (const std::string_view digits : {whole, fraction}) {
    for (const char digit : digits) {
      --power;
      if (digit != '0' || number.significant_digits > 0) ++number.significant_digits;
      if (digit == '0') continue;
      number.whole = number.whole && power >= 0;
      magnitude += static_cast<unsigned>(digit - '0') * ten_to_the(power);
    }
  }
  number.reaches_units = power <= 0;
  if (magnitude <= UINT64_MAX) number.magnitude = static_cast<std::uint64_t>(magnitude);
  return number;
}

}  // namespace nimsum
