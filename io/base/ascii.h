// Character classes and letter case, for ASCII alone and without a locale.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nimsum {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word_char(char c) { return is_digit(c) || is_letter(c); }
constexpr bool is_line_break(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_ascii_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

// Returns the value of a hexadecimal digit, or 16 for any other character.
inline unsigned hex_value(char c) {
  static constexpr auto kValues = [] {
    std::array<std::uint8_t, 256> values{};
    for (std::size_t byte = 0; byte < values.size(); ++byte) {
      const std::size_t value =
          std::string_view("0123456789abcdef").find(lower(static_cast<char>(byte)));
      values[byte] = static_cast<std::uint8_t>(std::min<std::size_t>(value, 16));
    }
    return values;
  }();
  return kValues[static_cast<unsigned char>(c)];
}

std::string lowered(std::string_view text);

inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

// Splits the text at each character that occurs in `separators`, and omits empty parts.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators);

// Returns the text with every occurrence of `mark` replaced by `value`.
std::string replaced(std::string text, std::string_view mark, std::string_view value);

}  // namespace nimsum
