// Text and numbers written without a branch. Each function returns the end of what it wrote, and
// may scribble on the 16 bytes behind that.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace rival {

// The four decimal digits of each number below 10^4, a byte each, with the leading one lowest.
inline constexpr auto kFourDigits = [] {
  std::array<std::uint32_t, 10'000> digits{};
  for (std::uint32_t n = 0; n < digits.size(); ++n) {
    digits[n] = n / 1000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
  }
  return digits;
}();

inline char* put(char* out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

// Writes the digits in a word's bytes from the one that holds bit `first`.
template <class Word>
char* put_digits(char* out, Word digits, int first) {
  digits = digits >> (first & ~7) | static_cast<Word>(0x3030303030303030);
  std::memcpy(out, &digits, sizeof digits);
  return out + sizeof digits - (first >> 3);
}

// Writes a number of at most `kDigits` digits, which is at most 9.
template <int kDigits>
char* put_number(char* out, std::uint32_t number) {
  if constexpr (kDigits <= 4) {
    const std::uint32_t digits = kFourDigits[number];
    return put_digits(out, digits, std::countr_zero(digits | 1U << 24));
  } else {
    const std::uint32_t ninth = kDigits > 8 ? number / 100'000'000 : 0;
    const std::uint32_t has_ninth = ninth != 0 ? 1 : 0;
    const std::uint32_t upper = number / 10'000;
    const std::uint64_t digits = kFourDigits[upper - ninth * 10'000] |
                                 std::uint64_t{kFourDigits[number - upper * 10'000]} << 32;
    *out = static_cast<char>('0' + ninth);
    return put_digits(out + has_ninth, digits, std::countr_zero(digits | has_ninth | 1ULL << 56));
  }
}

}  // namespace rival
