// Wythoff's game and Fibonacci Nim, which the golden ratio solves.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace rival {

// Wythoff's test in exact integers and without a branch, for piles below 2^62.
inline bool wythoff_wins(std::uint64_t first, std::uint64_t second) {
  const std::uint64_t low = std::min(first, second);
  const std::uint64_t high = std::max(first, second);
  const __uint128_t excess = __uint128_t{high - low} * high - __uint128_t{low} * low;
  return (static_cast<int>(3 * low < high) | static_cast<int>(excess > 3 * low - high)) != 0;
}

// A number divided by the golden ratio, in fixed point. The whole part is exact below 2^31.
struct GoldenQuotient {
  static constexpr std::uint64_t kReciprocal = 0x9E3779B97F4A7C15;

  constexpr explicit GoldenQuotient(std::uint32_t number)
      : whole(static_cast<std::uint32_t>(__uint128_t{number} * kReciprocal >> 64)),
        fraction(number * kReciprocal) {}

  std::uint32_t whole;
  std::uint64_t fraction;
};

// The size that makes a lost pair of Wythoff's game with `size`.
inline std::uint32_t wythoff_partner(std::uint32_t size) {
  const GoldenQuotient quotient(size);
  const std::uint32_t is_smaller = quotient.fraction > -GoldenQuotient::kReciprocal ? 1 : 0;
  return quotient.whole + (-is_smaller & (size + 1));
}

// The Fibonacci numbers below 2^31, from 1, 1, 2.
inline constexpr auto kFibonacci = [] {
  std::array<std::uint32_t, 46> terms{1, 1};
  for (std::size_t i = 2; i < terms.size(); ++i) terms[i] = terms[i - 1] + terms[i - 2];
  return terms;
}();

// The numbers whose smallest Zeckendorf term is F(k) are those whose quotient has a fraction
// between the fractions for -F(k-1) and -F(k+1). So the top 12 bits of the fraction give the term,
// except where a bound falls among them, and there the table holds 0.
inline constexpr auto kSmallestTerms = [] {
  const auto bound = [](std::size_t k) { return -GoldenQuotient(kFibonacci[k]).fraction >> 52; };
  std::array<std::uint16_t, 1 << 12> terms{};
  for (std::size_t k = 1; k < 20; ++k) {
    const auto [low, high] = std::minmax({bound(k - 1), bound(k + 1)});
    for (auto i = low + 1; i < high; ++i) terms[i] = static_cast<std::uint16_t>(kFibonacci[k]);
  }
  return terms;
}();

inline std::uint32_t smallest_zeckendorf_term(std::uint32_t number) {
  const std::uint32_t known = kSmallestTerms[GoldenQuotient(number).fraction >> 52];
  if (known != 0) return known;
  for (std::size_t k = kFibonacci.size() - 1; k > 0; --k) {
    if (number == kFibonacci[k]) break;
    number = std::min(number, number - kFibonacci[k]);  // too large a term wraps around
  }
  return number;
}

}  // namespace rival
