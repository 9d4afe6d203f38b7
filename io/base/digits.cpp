#include "io/base/digits.h"

namespace nimsum {

constexpr std::array<std::uint32_t, 10000> kFourDigits = [] {
  std::array<std::uint32_t, 10000> table{};
  for (std::uint32_t n = 0; n < table.size(); ++n) {
    table[n] = n / 1000 | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
  }
  return table;
}();

char* write_long_number(char* out, Uint128 number) {
  if (number <= kLargestPile) return write_digits<3>(out, static_cast<Pile>(number));
  out = write_long_number(out, number / 10);
  *out = static_cast<char>('0' + number % 10);
  return out + 1;
}

}  // namespace nimsum
