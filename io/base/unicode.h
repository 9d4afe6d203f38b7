// Characters beyond ASCII, as word processors and web pages put them into files.
#pragma once

#include <cstddef>
#include <string_view>

#include "io/base/bytes.h"

namespace nimsum {

constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

struct Char {
  char32_t code = 0;
  std::size_t length = 1;
};

constexpr Char as_latin1(char byte) { return {static_cast<unsigned char>(byte), 1}; }

// The first character of a text that is not empty. A byte that begins none is read as Latin-1.
Char first_char(std::string_view text);
bool is_utf8(std::string_view text);
// Writes at most four bytes, and gives their end.
char* write_utf8(char* out, char32_t code);
inline void append_utf8(Bytes& out, char32_t code) { out.extend_to(write_utf8(out.room(4), code)); }

// The ASCII character that one stands for: a space for the many spaces, a comma for the full-width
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
