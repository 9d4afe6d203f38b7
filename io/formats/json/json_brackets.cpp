#include "io/formats/json/json_brackets.h"

#include <cassert>

#include "io/base/ascii.h"
#include "io/base/unicode.h"

namespace nimsum {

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
    const char folded = static_cast<char>(text[at] | 0x20);  // [ and ] differ from { and } by this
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

}  // namespace nimsum
