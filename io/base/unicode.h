// UTF-8 decoding, and the non-ASCII characters that word processors and web pages put into files.
#pragma once

#include <cstddef>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

inline constexpr char32_t kReplacementChar = 0xFFFD;

// A decoded character and its length in bytes. The default value represents one invalid byte.
struct Char {
  char32_t code = kReplacementChar;
  std::size_t length = 1;

  [[nodiscard]] bool is_valid() const { return code != kReplacementChar || length > 1; }
};

// Decodes the first character of the text, which must not be empty.
Char first_char(std::string_view text);
bool is_utf8(std::string_view text);
// Writes the character as UTF-8 (at most four bytes), and returns the end of the output.
char* write_utf8(char* out, char32_t code);

// Returns the ASCII equivalent of a character: a space for a no-break space, a digit for a
// full-width digit, and so on. Returns '\x7f' if there is none.
char ascii_form(char32_t code);

// Returns the length in bytes of the leading white space, including non-ASCII spaces.
std::size_t leading_space(std::string_view text);

// The slow path of `trimmed`.
std::string_view without_outer_space(std::string_view text);

inline std::string_view trimmed(std::string_view text) {
  const auto is_visible_ascii = [](char c) { return static_cast<signed char>(c) > ' '; };
  const bool bare =
      text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back()));
  return bare ? text : without_outer_space(text);
}

}  // namespace nimsum
