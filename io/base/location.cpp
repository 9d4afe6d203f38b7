#include "io/base/location.h"

#include <algorithm>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/unicode.h"

namespace nimsum {
namespace {

// Counts the offsets in [begin, size) for which `counts` returns 1. Each chunk is summed in an
// 8-bit counter, which compilers vectorize well.
template <class Counts>
std::uint64_t count_offsets(std::size_t begin, std::size_t size, Counts counts) {
  constexpr std::size_t kChunk = 240;
  std::uint64_t total = 0;
  for (; begin < size; begin += kChunk) {
    const std::size_t end = std::min(begin + kChunk, size);
    std::uint8_t count = 0;
    for (std::size_t i = begin; i < end; ++i) count = static_cast<std::uint8_t>(count + counts(i));
    total += count;
  }
  return total;
}

std::uint64_t count_line_breaks(std::string_view text) {
  if (text.empty()) return 0;
  return (is_line_break(text[0]) ? 1 : 0) + count_offsets(1, text.size(), [text](std::size_t i) {
           const int feed =
               static_cast<int>(text[i] == '\n') & static_cast<int>(text[i - 1] != '\r');
           return feed | static_cast<int>(text[i] == '\r');
         });
}

}  // namespace

std::string Location::to_string() const {
  return line == 0 ? str::format("{}", column) : str::format("{}:{}", line, column);
}

std::string refused_by_strict(std::string_view note) {
  return str::format("{}: {}", hint::kRefusedByStrict, note);
}

Distance distance_of(std::string_view text) {
  const std::size_t last_line = after_last_line(text);
  return {count_line_breaks(text.substr(0, last_line)),
          count_offsets(last_line, text.size(),
                        [text](std::size_t i) { return is_continuation(text[i]) ? 0 : 1; })};
}

Location operator+(Location start, Distance distance) {
  return {start.line + distance.lines, (distance.lines == 0 ? start.column : 1) + distance.columns};
}

void LocationFinder::reset(std::string_view text, Location start) {
  text_ = text;
  start_ = location_ = start;
  offset_ = 0;
}

Location LocationFinder::at(std::size_t offset) {
  if (offset < offset_) reset(text_, start_);
  location_ = location_ + distance_of(text_.substr(offset_, offset - offset_));
  offset_ = offset;
  return location_;
}

}  // namespace nimsum
