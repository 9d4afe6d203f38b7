#include "io/script/word_stream.h"

#include <charconv>
#include <utility>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/hints.h"
#include "io/base/lines.h"
#include "io/base/number.h"
#include "io/base/unicode.h"

namespace nimsum {

void WordStream::advance(std::size_t size) {
  for (const char c : input_.window().substr(0, size)) {
    const bool same_break = std::exchange(after_return_, c == '\r') && c == '\n';
    if (is_line_break(c) && !same_break) location_ = {location_.line + 1, 1};
    if (!is_line_break(c) && !is_continuation(c)) ++location_.column;
  }
  input_.consume(size);
}

bool WordStream::more() {
  advance(std::exchange(word_size_, 0));
  while (true) {
    advance(leading_space(input_.window()));
    const std::string_view rest = input_.window();
    // The window may end inside a multi-byte space, so read more unless a word has clearly begun.
    if (rest.size() > 2 || (!rest.empty() && rest[0] > ' ' && is_ascii(rest[0]))) return true;
    if (input_.fill()) continue;
    input_.throw_if_failed();
    return !input_.window().empty() && input_.window() != std::string_view(&kDosEndOfFile, 1);
  }
}

std::string_view WordStream::word() {
  constexpr std::size_t kLongestWord = std::size_t{256} << 20;
  if (!more()) throw BadData("the input ends, and the script wants more", location_);
  any_word_read_ = true;
  std::string_view text;
  do {
    text = input_.window();
    while (word_size_ < text.size() && !is_ascii_space(text[word_size_])) ++word_size_;
    if (word_size_ > kLongestWord)
      throw BadData("a word is longer than the limit of 256 MiB", location_);
  } while (word_size_ == text.size() && input_.fill());
  text = input_.window();
  if (word_size_ == text.size()) input_.throw_if_failed();
  if (word_size_ == text.size() && text.ends_with(kDosEndOfFile)) --word_size_;
  for (std::size_t at = 1; at < word_size_; ++at) {
    if (!is_ascii(text[at]) && !is_continuation(text[at]) && leading_space(text.substr(at, 3)) > 0)
      word_size_ = at;
  }
  return text.substr(0, word_size_);
}

WordStream::Number WordStream::number() {
  const std::string_view text = word();
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc() && end == text.end()) return {value};

  const std::string_view digits = text.substr(text.size() > 1 && text[0] == '-' ? 1 : 0);
  const std::optional<Pile> size = read_number(digits, NumberSyntax::text);
  const std::string_view remedy = text.starts_with('{') ? hint::kSkipScriptReader : "";
  if (!size)
    throw BadData(str::format("{}{}", why_no_number(digits, NumberSyntax::text), remedy),
                  location_);
  if (*size > INT64_MAX)
    throw BadData(str::format("{} is too large for a script, whose integers end at 2^63-1", text),
                  location_);
  return {(digits.size() < text.size() ? -1 : 1) * static_cast<std::int64_t>(*size),
          is_abbreviated(digits)};
}

bool WordStream::stalled() const {
  const std::string_view rest = input_.window().substr(word_size_);
  return leading_space(rest) == rest.size() && input_.stalled();
}

}  // namespace nimsum
