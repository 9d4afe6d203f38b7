#include "io/validate/strict_block.h"

#include <algorithm>
#include <array>

#include "core/base/fast_path.h"
#include "core/kernels/targets.h"
#include "io/base/error.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/validate/strict_block.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// Whether `text` is only numbers without leading zeros, each followed by one space or line feed.
// The text may be a mapped file with no padding, so its last partial chunk is copied.
bool has_strict_syntax(std::string_view text) {
  Mask wrong = 0;
  Mask last_gaps = ~Mask{0};
  Mask last_leading_zeros = 0;
  std::array<char, Bytes64::kSize> tail;
  tail.fill('1');
  text.copy(tail.data(), tail.size(), text.size() / Bytes64::kSize * Bytes64::kSize);
  for (std::size_t at = 0; at < text.size(); at += Bytes64::kSize) {
    prefetch_ahead(&text[at], 4096);
    const Bytes64 chunk(at + Bytes64::kSize <= text.size() ? &text[at] : tail.data());
    const Mask digits = chunk.digits();
    const Mask gaps = chunk.any_of(' ', '\n');
    const Mask starts = following(gaps, std::exchange(last_gaps, gaps));
    const Mask leading_zeros = starts & chunk.equal('0');
    wrong |= ~(digits | gaps) | (starts & gaps) |
             (digits & following(leading_zeros, std::exchange(last_leading_zeros, leading_zeros)));
  }
  return wrong == 0 && !text.empty() && !is_digit(text.back());
}

// The compiler vectorizes this loop.
template <class T>
HWY_INLINE void set_bounds(std::span<const T> numbers, StrictBlock& block) {
  T least = std::numeric_limits<T>::max();
  T most = 0;
  for (const T number : numbers) {
    least = std::min(least, number);
    most = std::max(most, number);
  }
  block.least = least;
  block.most = most;
}

bool read_vectorized(Simd simd, StrictBlock& block) {
  Tokens& tokens = block.tokens;
  if (!has_strict_syntax(block.text)) return false;
  const bool has_lines = block.text.find('\n') != std::string_view::npos;
  if (!nimsum::tokenize(simd, block.text, has_lines, tokens)) return false;
  if (tokens.is_wide) {
    set_bounds(tokens.wide.span(), block);
  } else {
    set_bounds(tokens.narrow.span(), block);
  }
  return true;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {
namespace {

std::string why_bad_number(std::string_view word) {
  if (word.starts_with("\xEF\xBB\xBF")) return "a byte order mark";
  if (!std::ranges::all_of(word, is_digit)) return quote(word) + " is not plain digits";
  if (word.size() > 1 && word[0] == '0') return quote(word) + " has a leading zero";
  return word.empty() || read_digits(word) ? "" : quote(word) + " is larger than 2^64-1";
}

std::string why_bad_separator(std::string_view rest, char before) {
  if (rest.empty()) return "the last line has no line feed";
  if (rest[0] == '\r') return "a carriage return; a line ends with a line feed alone";
  if (rest[0] == '\t') return "a tab; numbers have one space between them";
  if (is_digit(before)) return {};
  if (rest[0] == ' ') return "a space too many";
  return before == '\n' ? "an empty line" : "a space at the end of a line";
}

void read_scalar(StrictBlock& block) {
  Tokens& tokens = block.tokens;
  tokens.is_wide = true;
  tokens.wide.clear();
  tokens.line_ends.clear();
  const std::string_view text = block.text;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \n\r\t", at), text.size());
    const std::string_view word = text.substr(at, end - at);
    const char before = end > 0 ? text[end - 1] : block.begins_line ? '\n' : ' ';
    if (std::string cause = why_bad_number(word); !cause.empty()) {
      block.error = {at, std::move(cause)};
    } else if (cause = why_bad_separator(text.substr(end), before); !cause.empty()) {
      block.error = {end, std::move(cause)};
    }
    if (block.error) return;
    tokens.wide.push_back(read_digits(word).value_or(0));
    if (text[end] == '\n')
      tokens.line_ends.push_back(static_cast<std::uint32_t>(tokens.wide.size()));
    at = end + 1;
  }
}

}  // namespace

void StrictBlock::read(Simd simd) {
  error.reset();
  least = 0;
  most = kLargestPile;
  const auto kernel = NIMSUM_KERNEL(simd, read_vectorized);
  if (!count_use(FastPath::strict_syntax_kernel, kernel != nullptr && kernel(simd, *this)))
    read_scalar(*this);
}

std::size_t StrictBlock::offset_of(std::size_t number) const {
  std::size_t offset = 0;
  for (; number > 0 && offset < text.size(); ++offset) number -= is_digit(text[offset]) ? 0 : 1;
  return offset;
}

}  // namespace nimsum
#endif
