#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace nimsum {

// Returns whether any byte passes any of the tests. Meant for text that probably has no such byte:
// the loop has no early exit, so the compiler can vectorize it if each test is a single comparison.
template <class... Tests>
[[gnu::always_inline]] inline bool any_byte(std::string_view text, Tests... tests) {
  constexpr std::size_t kStep = 16;
  if (text.size() < kStep)
    return std::ranges::any_of(text, [=](char c) { return (tests(c) || ...); });
  std::array<std::uint8_t, kStep> found{};
  for (std::size_t at = 0; at < text.size(); at += kStep) {
    const char* bytes = &text[std::min(at, text.size() - kStep)];
#pragma GCC unroll 1  // GCC would unroll this loop before it could vectorize it
    for (std::size_t i = 0; i < kStep; ++i)
      ((found[i] |= static_cast<std::uint8_t>(tests(bytes[i]) ? 0xFF : 0)), ...);
  }
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(found);
  return (low | high) != 0;
}

// Returns the offset of the first byte that passes any of the tests, or the text's size if none
// does.
template <class... Tests>
[[gnu::always_inline]] inline std::size_t first_byte(std::string_view text, Tests... tests) {
  constexpr std::size_t kStep = 16;
  std::size_t at = 0;
  while (at + kStep <= text.size() && !any_byte({&text[at], kStep}, tests...)) at += kStep;
  while (at < text.size() && !(tests(text[at]) || ...)) ++at;
  return at;
}

}  // namespace nimsum
