#include "io/base/unicode.h"

#include <simdjson.h>

#include <bit>
#include <cassert>

#include "io/base/ascii.h"

namespace nimsum {

Char first_char(std::string_view text) {
  assert(!text.empty());
  const auto lead = static_cast<unsigned char>(text[0]);
  const Char latin = as_latin1(text[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return latin;
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (!is_continuation(text[i])) return latin;
    code = code << 6 | (text[i] & 0x3F);
  }
  const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  return code < least ? latin : Char{code, length};
}

bool is_utf8(std::string_view text) { return simdjson::validate_utf8(text); }

char* write_utf8(char* out, char32_t code) {
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  *out++ = static_cast<char>(tail == 0 ? code : 0xFF80U >> tail | code >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) *out++ = static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
  return out;
}

char ascii_form(char32_t code) {
  if (code < 0x80) return static_cast<char>(code);
  if (code > 0xFF00 && code < 0xFF5F) return static_cast<char>(code - 0xFEE0);  // full width
  if (code >= 0x2000 && code <= 0x200B) return ' ';
  switch (code) {
    case 0x00A0:  // no-break space
    case 0x202F:  // narrow no-break space
    case 0x205F:  // mathematical space
    case 0x3000:  // ideographic space
    case 0xFEFF:  // byte-order mark, which joining files leaves behind
      return ' ';
    case 0x3001:  // ideographic comma
      return ',';
    case 0x2013:  // en dash
    case 0x2212:  // minus sign
      return '-';
    default:
      return '\x7f';
  }
}

std::size_t leading_space(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    if (is_ascii(text[length])) {
      if (!is_ascii_space(text[length])) break;
      ++length;
    } else {
      const Char next = first_char(text.substr(length));
      if (ascii_form(next.code) != ' ') break;
      length += next.length;
    }
  }
  return length;
}

std::string_view without_outer_space(std::string_view text) {
  text.remove_prefix(leading_space(text));
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && text.size() - last < 4 && is_continuation(text[last])) --last;
    if (last + first_char(text.substr(last)).length != text.size()) last = text.size() - 1;
    if (leading_space(text.substr(last)) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace nimsum
