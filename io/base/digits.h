// Writing numbers in decimal.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstring>

#include <algorithm>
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

// Writes a number of up to 128 bits, and needs room for twice kLongestNumber bytes.
char* write_long_number(char* out, Wide number);

template <class T>
char* write_number(char* out, T number) {
  return Wide{number} < ShortNumber::kBound ? ShortNumber(static_cast<Pile>(number)).write(out)
                                            : write_long_number(out, number);
}

// For a number that mostly has one digit, as that of a move's pile does.
inline char* write_small_number(char* out, Pile number) {
  if (number >= 10) return write_number(out, number);
  *out = static_cast<char>('0' + number);
  return out + 1;
}

// A number below 10^7 and a separator, in one store. Needs room for eight bytes.
inline char* write_separated(char* out, std::uint32_t number, char separator) {
  const std::uint64_t digits = eight_digits(number) >> 8;
  const int zeros = std::countr_zero(digits | std::uint64_t{1} << 48) / 8;
  const std::uint64_t last = std::uint64_t{static_cast<unsigned char>(separator)} << 56;
  const std::uint64_t text = (digits | 0x30303030303030 | last) >> (8 * zeros);
  std::memcpy(out, &text, sizeof text);
  return out + 8 - zeros;
}

inline void append_number(Bytes& out, Wide number) {
  out.extend_to(write_number(out.room(2 * kLongestNumber), number));
}

template <class T>
void append_numbers(Bytes& out, std::span<const T> numbers, char separator) {
  constexpr std::size_t kStep = 64;
  for (std::size_t done = 0; done < numbers.size(); done += kStep) {
    char* at = out.room(kStep * (2 * kLongestNumber + 1));
    for (const T number : numbers.subspan(done, std::min(kStep, numbers.size() - done))) {
      if (Wide{number} < ShortNumber::kBound / 10) [[likely]] {
        at = write_separated(at, static_cast<std::uint32_t>(number), separator);
      } else {
        at = write_number(at, number);
        *at++ = separator;
      }
    }
    out.extend_to(at);
  }
  if (!numbers.empty()) out.resize(out.size() - 1);
}

}  // namespace nimsum
