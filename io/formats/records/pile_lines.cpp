#include "io/formats/records/pile_lines.h"

#include <charconv>

#include "io/base/ascii.h"
#include "io/base/number.h"

namespace nimsum {

std::vector<Pile> PileLines::pop_line() {
  std::vector<Pile> piles;
  for (const std::string_view word : split_words(view(text_).substr(line_start_), " ,;")) {
    const std::optional<Pile> size = read_number(word, NumberSyntax::json);
    if (!size) dropped_too_large_ = true;
    piles.push_back(size.value_or(0));
  }
  text_.resize(line_start_);
  return piles;
}

const Tokens* PileLines::read() {
  if (dropped_too_large_) return nullptr;
  if (tokenize(simd_, view(text_), true, tokens_, ',')) return &tokens_;
  if (!scans_.tidy(text_)) return nullptr;
  if (tokenize(simd_, view(text_), true, tokens_, ',')) return &tokens_;
  tokens_.is_wide = true;
  tokens_.wide.resize(0);
  tokens_.line_ends.clear();
  for (const char* at = text_.begin(); at != text_.end(); ++at) {
    Pile size = 0;
    if (is_digit(*at)) {
      const auto [end, error] = std::from_chars(at, text_.end(), size);
      if (error != std::errc()) return nullptr;
      at = end;
      tokens_.wide.push_back(size);
    }
    if (*at == '\n') tokens_.line_ends.push_back(static_cast<std::uint32_t>(tokens_.wide.size()));
  }
  return &tokens_;
}

}  // namespace nimsum
