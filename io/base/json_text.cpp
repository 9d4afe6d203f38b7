#include "io/base/json_text.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/any_byte.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

constexpr std::string_view kEscaped = "\"\\\b\f\n\r\t";
constexpr std::string_view kEscapes = "\"\\bfnrt";

// Consumes the four digits of a \u escape and returns their value.
char32_t consume_hex(std::string_view& text) {
  std::uint32_t code = 0;
  for (const char digit : text.substr(0, 4)) code = 16 * code + hex_value(digit);
  text.remove_prefix(4);
  return code;
}

char32_t consume_unicode_escape(std::string_view& text) {
  const char32_t code = consume_hex(text);
  if (code < 0xD800 || code >= 0xE000) return code;
  if (code >= 0xDC00 || !text.starts_with("\\u")) return kReplacementChar;
  std::string_view rest = text.substr(2);
  const char32_t low = consume_hex(rest);
  if (low < 0xDC00 || low >= 0xE000) return kReplacementChar;
  text = rest;
  return 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
}

std::size_t leading_literal_bytes(std::string_view text) {
  return first_byte(
      text, [](char c) { return static_cast<signed char>(c) < ' '; },
      [](char c) { return c == '"'; }, [](char c) { return c == '\\'; });
}

// Outside a JSON string, the letters N and I can only begin NaN and Infinity.
constexpr auto kIsN = [](char c) { return c == 'N'; };
constexpr auto kIsI = [](char c) { return c == 'I'; };

// Consumes the first character of the text and appends it to `out`, JSON-escaped if necessary.
void consume_and_escape_char(std::string_view& text, Bytes& out) {
  const auto [code, length] = first_char(text);
  if (const std::size_t index = kEscaped.find(text[0]); index < kEscaped.size()) {
    append(out, '\\');
    append(out, kEscapes[index]);
  } else if (is_control(code) && code != 0x7F) {
    append(out, str::format("\\u{:04x}", static_cast<std::uint32_t>(code)));
  } else {
    append(out, text.substr(0, length));
  }
  text.remove_prefix(length);
}

}  // namespace

void check_fit_for_json(std::string_view text) {
  // Most texts are short and ASCII, so testing for ASCII first is cheaper than calling the
  // validator.
  if (!any_byte(text, [](char c) { return !is_ascii(c); }) || is_utf8(text)) return;
  std::size_t valid = 0;
  for (Char next; (next = first_char(text.substr(valid))).is_valid();) valid += next.length;
  throw NotUtf8(str::format("the byte {} in {} is not UTF-8, which JSON must be",
                            quote(text.substr(valid, 1)), quote(text)));
}

void append_quoted_bytes(Bytes& out, std::string_view text) {
  append(out, '"');
  while (true) {
    const std::size_t literal = leading_literal_bytes(text);
    append(out, text.substr(0, literal));
    text.remove_prefix(literal);
    if (text.empty()) break;
    consume_and_escape_char(text, out);
  }
  append(out, '"');
}

void append_json_string(Bytes& out, std::string_view text) {
  check_fit_for_json(text);
  append_quoted_bytes(out, text);
}

std::string_view strict_json(std::string_view json, Bytes& scratch) {
  if (json.empty() || json[0] == '"' || is_digit(json[0])) return json;
  if (!any_byte(json, kIsN, kIsI)) return json;
  scratch.clear();
  std::size_t done = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size(); at += json[at] == '\\' ? 2 : 1) {
    quoted = quoted != (json[at] == '"');
    if (quoted || !(kIsN(json[at]) || kIsI(json[at]))) continue;
    const std::size_t begin = at > 0 && json[at - 1] == '-' ? at - 1 : at;
    append(scratch, json.substr(done, begin - done));
    done = at + (json[at] == 'N' ? 3 : 8);
    append(scratch,
           json[at] == 'N' ? "null" : str::format("\"{}\"", json.substr(begin, done - begin)));
    at = done - 1;
  }
  if (done == 0) return json;
  append(scratch, json.substr(done));
  return view(scratch);
}

void append_json_value(Bytes& out, std::string_view json) {
  const auto is_control_or_not_ascii = [](char c) { return static_cast<signed char>(c) < ' '; };
  if (!any_byte(json, is_control_or_not_ascii, kIsN, kIsI)) return append(out, json);
  Bytes scratch;
  check_fit_for_json(json.starts_with('"') ? json.substr(1, json.size() - 2) : json);
  json = strict_json(json, scratch);
  // A JSON string may hold the control characters U+0080 to U+009F unescaped, so look for them too.
  // In UTF-8 they begin with the byte C2.
  const auto is_special = [](char c) { return is_line_break(c) || c == '\xC2'; };
  while (true) {
    const auto* special = std::ranges::find_if(json, is_special);
    append(out, std::string_view(json.begin(), special));
    json = {special, json.end()};
    if (json.empty()) return;
    if (is_line_break(json[0])) {
      append(out, ' ');
      json.remove_prefix(1);
    } else {
      consume_and_escape_char(json, out);
    }
  }
}

std::string_view json_text(std::string_view scalar, Bytes& scratch) {
  if (!scalar.starts_with('"')) return scalar;
  std::string_view text = scalar.substr(1, scalar.size() - 2);
  if (text.find('\\') == std::string_view::npos) return text;
  scratch.clear();
  for (std::size_t slash = 0; (slash = text.find('\\')) != std::string_view::npos;) {
    append(scratch, text.substr(0, slash));
    text.remove_prefix(slash);
    scratch.extend_to(consume_json_escape(text, scratch.room(4)));
  }
  append(scratch, text);
  return view(scratch);
}

char* consume_json_escape(std::string_view& text, char* out) {
  const char escape = text[1];
  text.remove_prefix(2);
  if (escape == 'u') return write_utf8(out, consume_unicode_escape(text));
  *out =
      is_letter(escape) ? kEscaped[std::ranges::find(kEscapes, escape) - kEscapes.begin()] : escape;
  return out + 1;
}

}  // namespace nimsum
