#include "io/chars.h"

#include <algorithm>

namespace nimsum {
namespace {

bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// Counts in bytes, a chunk at a time, which compilers vectorize well.
std::uint64_t count_line_breaks(std::string_view text) {
  constexpr std::size_t kChunk = 240;
  if (text.empty()) return 0;
  std::uint64_t total = is_line_break(text[0]) ? 1 : 0;
  for (std::size_t begin = 1; begin < text.size(); begin += kChunk) {
    const std::size_t end = std::min(begin + kChunk, text.size());
    std::uint8_t count = 0;
    for (std::size_t i = begin; i < end; ++i) {
      const int feed = static_cast<int>(text[i] == '\n') & static_cast<int>(text[i - 1] != '\r');
      count = static_cast<std::uint8_t>(count + (feed | static_cast<int>(text[i] == '\r')));
    }
    total += count;
  }
  return total;
}

}  // namespace

Char first_char(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const Char latin{lead, 1};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return latin;
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if (!is_continuation(text[i])) return latin;
    code = code << 6 | (text[i] & 0x3F);
  }
  const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  if (code < least || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return latin;
  return {code, length};
}

void put_utf8(Bytes& out, char32_t code) {
  if (code < 0x80) return put(out, static_cast<char>(code));
  const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  put(out, static_cast<char>((0xFF80U >> tail) | code >> (6 * tail)));
  for (int i = tail; i-- > 0;) put(out, static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F)));
}

char ascii_twin(char32_t code) {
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
      if (ascii_twin(next.code) != ' ') break;
      length += next.length;
    }
  }
  return length;
}

std::string_view trimmed(std::string_view text) {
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

std::string lowered(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), lower);
  return result;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of(separators), text.size());
    if (length > 0) words.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return words;
}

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

Distance distance_of(std::string_view text) {
  const std::uint64_t lines = count_line_breaks(text);
  const std::string_view last = lines == 0 ? text : text.substr(text.find_last_of("\r\n") + 1);
  const auto continuations = std::count_if(last.begin(), last.end(), is_continuation);
  return {lines, last.size() - static_cast<std::size_t>(continuations)};
}

Place operator+(Place place, Distance distance) {
  return {place.line + distance.lines, (distance.lines == 0 ? place.column : 1) + distance.columns};
}

void PlaceFinder::reset(std::string_view text, Place start) {
  text_ = text;
  start_ = place_ = start;
  offset_ = 0;
}

Place PlaceFinder::at(std::size_t offset) {
  if (offset < offset_) reset(text_, start_);
  place_ = place_ + distance_of(text_.substr(offset_, offset - offset_));
  offset_ = offset;
  return place_;
}

}  // namespace nimsum
