#include "io/formats/json/json_syntax.h"

#include "io/base/unicode.h"

namespace nimsum {
namespace {

std::size_t number_length(std::string_view text) {
  std::size_t at = 0;
  const auto skip = [&](char one, char other) {
    const bool found = at < text.size() && (text[at] == one || text[at] == other);
    at += found ? 1 : 0;
    return found;
  };
  const auto skip_digits = [&] {
    const std::size_t first = at;
    while (at < text.size() && is_digit(text[at])) ++at;
    return at > first;
  };
  skip('-', '-');
  if (!skip('0', '0') && !skip_digits()) return 0;
  if (skip('.', '.') && !skip_digits()) return 0;
  if (!skip('e', 'E')) return at;
  skip('+', '-');
  return skip_digits() ? at : 0;
}

}  // namespace

std::size_t skip_space(std::string_view text, std::size_t at) {
  return at >= text.size() ? text.size() : at + leading_space(text.substr(at));
}

std::size_t json_string_end(std::string_view text, std::size_t begin) {
  assert(text[begin] == '"');
  for (std::size_t at = begin + 1; at < text.size(); ++at) {
    if (text[at] == '"' || is_line_break(text[at])) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return kUnfinished;
}

JsonExtent json_value_end(std::string_view text, std::size_t begin) {
  if (text[begin] == '"') return {json_string_end(text, begin)};
  if (text[begin] == '[' || text[begin] == '{') return json_brackets_end(text, begin, 0);
  return {text.find_first_of(",]} \t\r\n", begin + 1)};
}

JsonExtent json_brackets_end(std::string_view text, std::size_t at, std::size_t depth) {
  for (; at < text.size(); ++at) {
    const char folded = static_cast<char>(text[at] | 0x20);  // maps [ to { and ] to }
    if (text[at] == '"') {
      at = json_string_end(text, at);
      if (at == kUnfinished || text[at - 1] != '"') return {at, depth};
      --at;
    } else if ((folded == '{' && ++depth > kDeepestJson) || (folded == '}' && --depth == 0)) {
      return {at + 1, depth};
    }
  }
  return {kUnfinished, depth};
}

JsonScalar leading_json_word(std::string_view text) {
  if (const std::size_t length = number_length(text); length > 0)
    return {length, ValueKind::number};
  for (const std::string_view word : {"true", "false"}) {
    if (text.starts_with(word)) return {word.size(), ValueKind::boolean};
  }
  // Python also writes NaN, which pandas uses for a missing value, and the infinities.
  for (const std::string_view word : {"NaN", "null"}) {
    if (text.starts_with(word)) return {word.size(), ValueKind::null};
  }
  for (const std::string_view word : {"Infinity", "-Infinity"}) {
    if (text.starts_with(word)) return {word.size(), ValueKind::infinity};
  }
  return {};
}

}  // namespace nimsum
