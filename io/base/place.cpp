#include "io/base/place.h"

#include <algorithm>

#include "core/base/compose.h"
#include "io/base/ascii.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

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

std::string Place::spelled() const {
  return line == 0 ? compose("{}", column) : compose("{}:{}", line, column);
}

std::string refused_by_strict(std::string_view note) {
  return compose("refused by --strict: {}", note);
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
