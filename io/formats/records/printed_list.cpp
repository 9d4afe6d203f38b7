#include "io/formats/records/printed_list.h"

#include <algorithm>

#include "io/base/ascii.h"

namespace nimsum {
namespace {

std::string_view without_constructor(std::string_view text) {
  if (!text.ends_with(')')) return text;
  if (text.starts_with("c(")) return text.substr(1);
  for (const std::string_view name : {"array(", "np.array(", "tensor("}) {
    const std::size_t close = text.find(']');
    if (!text.starts_with(name) || close == std::string_view::npos) continue;
    const std::string_view rest = text.substr(close + 1);
    const bool keywords = rest.starts_with(',') && rest.find('=') != std::string_view::npos;
    if (rest == ")" || keywords) return text.substr(name.size(), close + 1 - name.size());
  }
  return text;
}

// Returns the length of a prefix such as `np.int64(`, or 0 if the text has none.
std::size_t scalar_type_length(std::string_view text) {
  if (!text.starts_with("np.int") && !text.starts_with("np.uint") && !text.starts_with("np.float"))
    return 0;
  const auto* end = std::find_if_not(text.begin() + 3, text.end(), is_word_char);
  return end != text.end() && *end == '(' ? static_cast<std::size_t>(end - text.begin()) + 1 : 0;
}

}  // namespace

std::string_view bare_list(std::string_view text, Bytes& scratch) {
  const auto is_wrapping = [](char c) { return is_letter(c) || is_line_break(c) || c == '{'; };
  if (std::ranges::none_of(text, is_wrapping)) return text;
  text = without_constructor(text);
  scratch.clear();
  while (!text.empty()) {
    const std::size_t open = scalar_type_length(text);
    const std::size_t close = open == 0 ? std::string_view::npos : text.substr(0, 64).find(')');
    if (close != std::string_view::npos) {
      append(scratch, text.substr(open, close - open));
      text.remove_prefix(close + 1);
    } else {
      append(scratch, is_line_break(text[0]) ? ' '
                      : text[0] == '{'       ? '['
                      : text[0] == '}'       ? ']'
                                             : text[0]);
      text.remove_prefix(1);
    }
  }
  return view(scratch);
}

}  // namespace nimsum
