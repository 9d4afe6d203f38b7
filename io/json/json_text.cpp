#include "io/json/json_text.h"

#include <algorithm>
#include <charconv>

#include "io/chars.h"

namespace nimsum {
namespace {

constexpr std::string_view kEscaped = "\"\\\b\f\n\r\t";
constexpr std::string_view kEscapes = "\"\\bfnrt";

// Takes the four digits of a \u escape.
char32_t take_hex(std::string_view& text) {
  std::uint32_t code = 0;
  std::from_chars(text.data(), text.data() + 4, code, 16);
  text.remove_prefix(4);
  return code;
}

char32_t take_unicode_escape(std::string_view& text) {
  const char32_t code = take_hex(text);
  if (code < 0xD800 || code >= 0xE000) return code;
  if (code >= 0xDC00 || !text.starts_with("\\u")) return 0xFFFD;
  std::string_view rest = text.substr(2);
  const char32_t low = take_hex(rest);
  if (low < 0xDC00 || low >= 0xE000) return 0xFFFD;
  text = rest;
  return 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
}

}  // namespace

void put_json_string(Bytes& out, std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  put(out, '"');
  while (!text.empty()) {
    const auto* odd = std::find_if(text.begin(), text.end(), [](char c) {
      return !is_ascii(c) || c < ' ' || c == '"' || c == '\\';
    });
    put(out, std::string_view(text.begin(), odd));
    text = {odd, text.end()};
    if (text.empty()) break;
    const Char next = first_char(text);
    if (const std::size_t index = kEscaped.find(text[0]); index != std::string_view::npos) {
      put(out, '\\');
      put(out, kEscapes[index]);
    } else if (next.code < ' ') {
      put(out, "\\u00");
      put(out, kHex[next.code >> 4]);
      put(out, kHex[next.code & 15]);
    } else {
      put_utf8(out, next.code);
    }
    text.remove_prefix(next.length);
  }
  put(out, '"');
}

void put_json_value(Bytes& out, std::string_view json) {
  put(out, json);
  std::replace_if(out.end() - json.size(), out.end(), is_line_break, ' ');
}

std::string_view json_text(std::string_view scalar, Bytes& scratch) {
  if (!scalar.starts_with('"')) return scalar;
  std::string_view text = scalar.substr(1, scalar.size() - 2);
  if (text.find('\\') == std::string_view::npos) return text;
  scratch.clear();
  for (std::size_t slash = 0; (slash = text.find('\\')) != std::string_view::npos;) {
    put(scratch, text.substr(0, slash));
    const char escape = text[slash + 1];
    text.remove_prefix(slash + 2);
    if (escape == 'u') {
      put_utf8(scratch, take_unicode_escape(text));
    } else {
      put(scratch, escape == '/' ? '/' : kEscaped[kEscapes.find(escape)]);
    }
  }
  put(scratch, text);
  return view(scratch);
}

std::size_t json_string_end(std::string_view text, std::size_t begin) {
  for (std::size_t at = begin + 1; at < text.size(); ++at) {
    if (text[at] == '"' || is_line_break(text[at])) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return kUnfinished;
}

JsonExtent json_value_end(std::string_view text, std::size_t begin) {
  if (text[begin] == '"') return {json_string_end(text, begin)};
  if (text[begin] != '[' && text[begin] != '{')
    return {text.find_first_of(",]} \t\r\n", begin + 1)};
  std::size_t depth = 0;
  for (std::size_t at = begin; at < text.size(); ++at) {
    const char folded = static_cast<char>(text[at] | 0x20);  // [ and ] differ from { and } by this
    if (text[at] == '"') {
      at = json_string_end(text, at);
      if (at == kUnfinished || text[at - 1] != '"') return {at};
      --at;
    } else if (folded == '{' && ++depth > kDeepestJson) {
      return {at + 1, true};
    } else if (folded == '}' && --depth == 0) {
      return {at + 1};
    }
  }
  return {};
}

}  // namespace nimsum
