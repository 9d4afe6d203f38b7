#include "io/base/lines.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "io/base/bytes.h"

namespace nimsum {
namespace {

// Returns a mask whose lowest set bit lies in the first byte of `word` that equals `wanted`, or 0
// if no byte does. The higher bits are meaningless.
std::uint64_t first_byte_equal(std::uint64_t word, unsigned char wanted) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  const std::uint64_t difference = word ^ kOnes * wanted;
  return (difference - kOnes) & ~difference & kOnes * 0x80;
}

}  // namespace

std::size_t line_length(std::string_view text) {
  // The first kShort bytes are checked inline, because calling memchr is slower for a short line.
  constexpr std::size_t kShort = 24;
  constexpr std::size_t kWindow = 512;
  std::size_t begin = 0;
  for (; begin < kShort && begin + 8 <= text.size(); begin += 8) {
    const auto word = load<std::uint64_t>(text.data() + begin);
    const std::uint64_t breaks = first_byte_equal(word, '\n') | first_byte_equal(word, '\r');
    if (breaks != 0) return begin + static_cast<std::size_t>(std::countr_zero(breaks)) / 8;
  }
  // Search one window at a time. Otherwise, in a file with only CR line breaks, every search for LF
  // would run to the end and the total time would be quadratic.
  for (; begin < text.size(); begin += kWindow) {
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

std::string wrapped(std::string_view text, std::string_view indent) {
  const std::size_t width = 79 - indent.size();
  std::string lines(indent);
  while (text.size() > width) {
    std::size_t space = text.rfind(' ', width);
    if (space == std::string_view::npos) space = text.find(' ');
    if (space == std::string_view::npos) break;
    lines.append(text.substr(0, space)).append("\n").append(indent);
    text.remove_prefix(space + 1);
  }
  return lines.append(text);
}

bool is_empty_row(std::string_view line) {
  return std::ranges::all_of(
      line, [](char c) { return c == ',' || c == ';' || c == ' ' || c == '\t' || c == '"'; });
}

}  // namespace nimsum
