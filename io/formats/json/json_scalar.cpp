#include "io/formats/json/json_scalar.h"

#include "io/base/ascii.h"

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

JsonScalar leading_json_word(std::string_view text) {
  if (const std::size_t length = number_length(text); length > 0)
    return {length, ValueKind::number};
  for (const std::string_view word : {"true", "false"}) {
    if (text.starts_with(word)) return {word.size(), ValueKind::boolean};
  }
  // Python also writes NaN, by which pandas means a missing value, and the infinities.
  for (const std::string_view word : {"NaN", "null"}) {
    if (text.starts_with(word)) return {word.size(), ValueKind::null};
  }
  for (const std::string_view word : {"Infinity", "-Infinity"}) {
    if (text.starts_with(word)) return {word.size(), ValueKind::infinity};
  }
  return {};
}

}  // namespace nimsum
