#include "io/base/unicode.h"

#include <simdjson.h>
#include <utf8/unchecked.h>

#include <cassert>

#include "io/base/ascii.h"

namespace nimsum {

Char first_char(std::string_view text) {
  assert(!text.empty());
  if (is_ascii(text[0])) return {static_cast<char32_t>(text[0]), 1};
  const char* next = text.data();
  if (utf8::find_invalid(next, next + std::min<std::size_t>(text.size(), 4)) == next) return {};
  const char32_t code = utf8::unchecked::next(next);
  return {code, static_cast<std::size_t>(next - text.data())};
}

bool is_utf8(std::string_view text) { return simdjson::validate_utf8(text); }

char* write_utf8(char* out, char32_t code) { return utf8::unchecked::append(code, out); }

char ascii_form(char32_t code) {
  if (code < 0x80) return static_cast<char>(code);
  if (code > 0xFF00 && code < 0xFF5F) return static_cast<char>(code - 0xFEE0);  // full width
  switch (code) {
    case 0x00A0:  // no-break space
    case 0x202F:  // narrow no-break space
    case 0x3000:  // ideographic space
    case 0xFEFF:  // byte-order mark, which ends up mid-text when files are concatenated
      return ' ';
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
