#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nimsum {

// A number such as 5, +5.0 or 1.5e3, taken exactly as it is written.
struct Decimal {
  bool negative = false;
  bool floating = false;  // it has a point or an exponent
  bool whole = true;
  std::optional<std::uint64_t> magnitude;  // of its whole part, if that fits

  // 1.2e3 has two significant digits, which stop short of the units. Those of 1.200e3 reach them.
  std::size_t significant_digits = 0;
  bool reaches_units = true;
};

// Nothing unless the whole text is a number.
std::optional<Decimal> parse_decimal(std::string_view text);

}  // namespace nimsum
