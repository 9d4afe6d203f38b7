#include "io/stream/head.h"

#include <cassert>

#include "io/base/ascii.h"
#include "io/base/lines.h"

namespace nimsum {

Head::Head(Input& input) : input_(input) { input.reserve(kHeadSize); }

std::string_view Head::text() const { return input_.window().substr(0, kHeadSize); }

bool Head::read_more() { return input_.window().size() <= kHeadSize && input_.fill(); }

template <class Predicate>
std::size_t Head::find(std::size_t at, Predicate wanted) {
  constexpr std::size_t kStep = 64;
  // This loop has no early exit, so the compiler can vectorize it.
  const auto any_in_step = [wanted](const char* step) {
    std::uint8_t count = 0;
    for (std::size_t i = 0; i < kStep; ++i) count += static_cast<std::uint8_t>(wanted(step[i]));
    return count != 0;
  };
  do {
    const std::string_view known = text();
    while (at + kStep <= known.size() && !any_in_step(known.data() + at)) at += kStep;
    while (at < known.size() && !wanted(known[at])) ++at;
  } while (at == text().size() && read_more());
  return at;
}

std::string_view Head::first(std::size_t size) {
  assert(size <= kHeadSize);
  return input_.peek(size).substr(0, size);
}

std::string_view Head::line_after(std::string_view part) {
  const std::size_t begin =
      find(offset_of(part) + part.size(), [](char c) { return !is_line_break(c); });
  const std::size_t end = find(begin, [](char c) { return is_line_break(c); });
  const std::string_view line = text().substr(begin, end - begin);
  return end == text().size() ? rest_from(line) : line;
}

std::string_view Head::non_numeric_line_after(std::string_view part) {
  const std::size_t word = find(offset_of(part) + part.size(),
                                [](char c) { return !is_digit(c) && !is_ascii_space(c); });
  if (word == text().size()) return text().substr(word);
  const std::string_view line =
      line_after(text().substr(after_last_line(text().substr(0, word)), 0));
  return offset_of(line) + line.size() > word ? line : text().substr(text().size());
}

std::string_view Head::rest_from(std::string_view part) {
  while (read_more()) {
  }
  std::string_view rest = text().substr(offset_of(part));
  if (!is_truncated_after(rest) && rest.ends_with(kDosEndOfFile)) rest.remove_suffix(1);
  if (rest.empty()) return text().substr(text().size());
  return rest;
}

std::string_view Head::some_from(std::string_view part, std::size_t size) {
  return first(std::min(offset_of(part) + size, kHeadSize)).substr(offset_of(part));
}

bool Head::is_truncated_after(std::string_view part) const {
  const bool at_end = offset_of(part) + part.size() == text().size();
  return at_end && (input_.window().size() > kHeadSize || read_failed());
}

Location Head::location_of(std::string_view part) const {
  return Location{} + distance_of(text().substr(0, offset_of(part)));
}

}  // namespace nimsum
