#include "io/base/escape.h"

#include "core/base/format.h"
#include "io/base/any_byte.h"
#include "io/base/unicode.h"

namespace nimsum {

void append_escaped(Bytes& out, std::string_view text) {
  while (true) {
    const std::size_t literal = first_byte(
        text, [](char c) { return static_cast<signed char>(c) < ' '; },
        [](char c) { return c == '\\'; }, [](char c) { return c == '\x7F'; });
    append(out, text.substr(0, literal));
    text.remove_prefix(literal);
    if (text.empty()) return;
    const auto [code, length] = first_char(text);
    if (const std::size_t index = std::string_view("\t\n\r\\").find(text[0]); index < 4) {
      append(out, '\\');
      append(out, "tnr\\"[index]);
    } else if (is_control(code) || code == 0x2028 || code == 0x2029) {
      append(out, str::format("\\u{:04x}", static_cast<std::uint32_t>(code)));
    } else {
      append(out, text.substr(0, length));
    }
    text.remove_prefix(length);
  }
}

std::string without_controls(std::string_view text, std::string_view kept) {
  Bytes shown;
  while (!text.empty()) {
    const Char next = first_char(text);
    if (!next.is_valid()) {
      append(shown, str::format("\\x{:02x}", static_cast<unsigned char>(text[0])));
    } else if (is_control(next.code) && kept.find(text[0]) == std::string_view::npos) {
      append_escaped(shown, text.substr(0, next.length));
    } else {
      append(shown, text.substr(0, next.length));
    }
    text.remove_prefix(next.length);
  }
  return std::string(view(shown));
}

}  // namespace nimsum
