// Writing numbers in decimal.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <charconv>
#include <cstring>

#include "core/model/types.h"
#include "io/base/bytes.h"

namespace nimsum {

inline constexpr std::size_t kLongestNumber = 20;

// The digits of each number below 10^4, the first in the lowest byte.
extern const std::array<std::uint32_t, 10000> kFourDigits;

inline std::uint64_t eight_digits(std::uint32_t number) {
  return kFourDigits[number / 10000] | std::uint64_t{kFourDigits[number % 10000]} << 32;
}

// A number below 10^8 as text in a register, made without a branch on its length.
class ShortNumber {
 public:
  static constexpr Pile kBound = 100'000'000;

  explicit ShortNumber(Pile number) {
    assert(number < kBound);
    const std::uint64_t digits = eight_digits(static_cast<std::uint32_t>(number));
    const int zeros = std::countr_zero(digits | std::uint64_t{1} << 56) / 8;
    text_ = (digits | 0x3030303030303030) >> (8 * zeros);
    length_ = 8 - zeros;
  }

  // Needs room for eight bytes.
  char* write(char* out) const {
    std::memcpy(out, &text_, sizeof text_);
    return out + length_;
  }

 private:
  std::uint64_t text_;
  int length_;
};

inline void put_number(Bytes& out, Wide number) {
  if (number > kLargestPile) {
    put_number(out, number / 10);
    return put(out, static_cast<char>('0' + number % 10));
  }
  const auto narrow = static_cast<Pile>(number);
  char* at = out.room(kLongestNumber);
  out.extend_to(narrow < ShortNumber::kBound ? ShortNumber(narrow).write(at)
                                             : std::to_chars(at, at + kLongestNumber, narrow).ptr);
}

template <class T>
void put_numbers(Bytes& out, std::span<const T> numbers, char separator) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i > 0) put(out, separator);
    put_number(out, numbers[i]);
  }
}

}  // namespace nimsum
