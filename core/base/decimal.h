#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nimsum {

// A decimal number such as 5, +5.0 or 1.5e3, parsed exactly, with no floating-point rounding.
struct Decimal {
  bool negative = false;
  bool floating = false;  // written with a point or an exponent
  bool whole = true;
  std::optional<std::uint64_t> magnitude;  // the absolute integer part, if it fits in 64 bits

  // 1.2e3 has two significant digits, and they stop before the units digit. 1.200e3 has four, and
  // they reach the units digit.
  std::size_t significant_digits = 0;
  bool reaches_units = true;
};

// Returns nullopt unless the whole text is a number.
std::optional<Decimal> parse_decimal(std::string_view text);

}  // namespace nimsum
