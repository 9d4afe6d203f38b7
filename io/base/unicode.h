// Characters beyond ASCII, as word processors and web pages put them into files.
#pragma once

#include <cstddef>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

inline constexpr char32_t kReplacementChar = 0xFFFD;

// By default, a byte that begins no character.
struct Char {
  char32_t code = kReplacementChar;
  std::size_t length = 1;

  [[nodiscard]] bool is_valid() const { return code != kReplacementChar || length > 1; }
};

// The first character of a text that is not empty.
Char first_char(std::string_view text);
bool is_utf8(std::string_view text);
// Writes at most four bytes, and gives their end.
char* write_utf8(char* out, char32_t code);

// The ASCII character that one stands for: a space for a no-break space, a digit for a full-width
// one, and so on. Others give '\x7f'.
char ascii_form(char32_t code);

// The length of the white space, of any script, that a text begins with.
std::size_t leading_space(std::string_view text);

// The slow part of `trimmed`.
std::string_view without_outer_space(std::string_view text);

inline std::string_view trimmed(std::string_view text) {
  const auto is_visible_ascii = [](char c) { return static_cast<signed char>(c) > ' '; };
  const bool bare =
      text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back()));
  return bare ? text : without_outer_space(text);
}

}  // namespace nimsum
