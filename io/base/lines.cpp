#include "io/base/lines.h"

#include <algorithm>
#include <cstring>

namespace nimsum {

// Looks a window at a time, so that a file with only one kind of break stays linear.
std::size_t line_length(std::string_view text) {
  constexpr std::size_t kWindow = 512;
  for (std::size_t begin = 0; begin < text.size(); begin += kWindow) {
    const std::string_view window = text.substr(begin, kWindow);
    const std::size_t feed = window.find('\n');
    const std::size_t found = std::min(feed, window.substr(0, feed).find('\r'));
    if (found != std::string_view::npos) return begin + found;
  }
  return text.size();
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, line_length(text));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::size_t after_last_line(std::string_view text) {
  const auto after_last = [](std::string_view part, char c) -> std::size_t {
    const void* found = part.empty() ? nullptr : ::memrchr(part.data(), c, part.size());
    return found == nullptr ? 0 : static_cast<const char*>(found) - part.data() + 1;
  };
  const std::size_t after_feed = after_last(text, '\n');
  return after_feed + after_last(text.substr(after_feed), '\r');
}

bool is_empty_row(std::string_view line) {
  return std::ranges::all_of(
      line, [](char c) { return c == ',' || c == ';' || c == ' ' || c == '\t' || c == '"'; });
}

}  // namespace nimsum
