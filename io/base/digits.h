// Writing numbers in decimal.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/model/types.h"
#include "io/base/bytes.h"

namespace nimsum {

inline constexpr std::size_t kLongestNumber = 20;
inline constexpr Pile kTenToThe8 = 100'000'000;

// The four decimal digits of each number below 10^4, one per byte as a value from 0 to 9. The most
// significant digit is in the lowest byte.
extern const std::array<std::uint32_t, 10000> kFourDigits;

inline std::uint64_t eight_digits(std::uint32_t number) {
  return kFourDigits[number / 10000] | std::uint64_t{kFourDigits[number % 10000]} << 32;
}

// Writes a number of up to 8 * kWords digits without branching on its length, and returns the end
// of the output. `out` must have space for 8 * kWords bytes.
template <std::size_t kWords>
[[gnu::always_inline]] inline char* write_digits(char* out, Pile number) {
  std::array<std::uint64_t, kWords> words;
  for (std::size_t i = kWords; --i > 0; number /= kTenToThe8)
    words[i] = eight_digits(static_cast<std::uint32_t>(number % kTenToThe8));
  words[0] = eight_digits(static_cast<std::uint32_t>(number));
  std::uint64_t begun = 0;
  for (std::size_t i = 0; i < kWords; ++i) {
    // The `stop` bit caps the count of leading zeros at 8, or at 7 in the last word so that the
    // number 0 keeps one digit.
    const std::uint64_t stop = std::uint64_t{1} << (i + 1 < kWords ? 63 : 56);
    const int zeros = (std::countr_zero(words[i] | begun | stop) + 1) / 8;
    const std::uint64_t text = (words[i] | 0x3030303030303030) >> (8 * zeros % 64);
    std::memcpy(out, &text, sizeof text);
    out += 8 - zeros;
    begun = zeros < 8 ? 1 : 0;
  }
  return out;
}

// Writes a number of up to 128 bits. `out` must have space for 2 * kLongestNumber bytes.
char* write_long_number(char* out, Uint128 number);

// Writes a number below 10^7 and a separator with one store. `out` must have space for 8 bytes.
inline char* write_separated(char* out, std::uint32_t number, char separator) {
  const std::uint64_t digits = eight_digits(number) >> 8;
  const int zeros = std::countr_zero(digits | std::uint64_t{1} << 48) / 8;
  const std::uint64_t last = std::uint64_t{static_cast<unsigned char>(separator)} << 56;
  const std::uint64_t text = (digits | 0x30303030303030 | last) >> (8 * zeros);
  std::memcpy(out, &text, sizeof text);
  return out + 8 - zeros;
}

inline void append_number(Bytes& out, Uint128 number) {
  char* at = out.room(2 * kLongestNumber);
  out.extend_to(number < kTenToThe8 ? write_digits<1>(at, static_cast<Pile>(number))
                                    : write_long_number(at, number));
}

// Appends the numbers with `separator` between them. Within each group of 64, it switches to a
// routine for longer numbers when needed but never switches back, because choosing a routine for
// each number would cause branch mispredictions.
template <class T>
void append_numbers(Bytes& out, std::span<const T> numbers, char separator) {
  constexpr std::size_t kStep = 64;
  for (std::size_t i = 0; i < numbers.size();) {
    const std::size_t end = std::min(i + kStep, numbers.size());
    char* at = out.room(kStep * (2 * kLongestNumber + 1));
    for (; i < end && Uint128{numbers[i]} < kTenToThe8 / 10; ++i)
      at = write_separated(at, static_cast<std::uint32_t>(numbers[i]), separator);
    for (; i < end && Uint128{numbers[i]} < Uint128{kTenToThe8} * kTenToThe8; ++i) {
      at = write_digits<2>(at, static_cast<Pile>(numbers[i]));
      *at++ = separator;
    }
    for (; i < end; ++i) {
      at = write_long_number(at, numbers[i]);
      *at++ = separator;
    }
    out.extend_to(at);
  }
  if (!numbers.empty()) out.resize(out.size() - 1);
}

}  // namespace nimsum
