// The kernel that implements NumberScans::list, in a header so that other kernels can inline it.
// Include this after <hwy/highway.h>. It is compiled once for each SIMD target.
#if defined(NIMSUM_PLAIN_LIST_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NIMSUM_PLAIN_LIST_H
#undef NIMSUM_PLAIN_LIST_H
#else
#define NIMSUM_PLAIN_LIST_H
#endif

#include <string_view>

#include "io/base/ascii.h"
#include "io/scan/byte_masks.h"
#include "io/scan/plain_numbers.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// Returns the bytes of a chunk that cannot continue a list of numbers, judged by their neighbours.
// `spaced` is the byte that must be followed by a space: ',' for the style `[3, 4]`, and otherwise
// a byte that never occurs inside a list.
template <bool kFloats>
HWY_INLINE Mask invalid_list_bytes(const char* chunk, char spaced) {
  const hn::ScalableTag<std::int8_t> d;
  Mask valid = 0;
  for (std::size_t i = 0; i < Bytes64::kSize; i += hn::MaxLanes(d)) {
    const auto* lanes = reinterpret_cast<const std::int8_t*>(chunk + i);
    const auto before = hn::LoadU(d, lanes - 1);
    const auto bytes = hn::LoadU(d, lanes);
    const auto after_digit = are_digits(d, before);
    const auto leading_zero =
        hn::AndNot(after_digit,
                   hn::And(hn::Eq(bytes, hn::Set(d, '0')), are_digits(d, hn::LoadU(d, lanes + 1))));
    auto mark = hn::Eq(bytes, hn::Set(d, ','));
    if constexpr (kFloats) {
      const auto is = [d, lanes](int distance, std::int8_t c) HWY_ATTR {
        return hn::Eq(hn::LoadU(d, lanes + distance), hn::Set(d, c));
      };
      mark = hn::Or(mark, hn::And(hn::And(is(0, '.'), is(1, '0')), hn::Or(is(2, ','), is(2, ']'))));
    }
    const auto digit_or_mark =
        hn::Or(hn::AndNot(leading_zero, are_digits(d, bytes)), hn::And(after_digit, mark));
    const auto needs_space = hn::Eq(before, hn::Set(d, static_cast<std::int8_t>(spaced)));
    valid |= bits_of(d, hn::Or(hn::And(needs_space, hn::Eq(bytes, hn::Set(d, ' '))),
                               hn::AndNot(needs_space, digit_or_mark)))
             << i;
  }
  return ~valid;
}

// Returns the offset of the first byte that cannot continue the list, which may lie past the end of
// the text. Each iteration tests two chunks, so that most lists need no branch on their length.
template <bool kFloats>
HWY_INLINE std::size_t end_of_elements(std::string_view text, bool spaced) {
  for (std::size_t at = 1; at < text.size(); at += 2 * Bytes64::kSize) {
    const Mask first = invalid_list_bytes<kFloats>(&text[at], spaced ? ',' : ']');
    const Mask second = invalid_list_bytes<kFloats>(&text[at] + Bytes64::kSize, spaced ? ',' : ']');
    if ((first | second) != 0)
      return at + lowest_bit_index(first) +
             (lowest_bit_index(second) & -(lowest_bit_index(first) >> 6));
  }
  return text.size();
}

// Implements NumberScans::list. Lists in one input are usually formatted alike, so `style` holds
// the style of the previous list and is tried first. If it fails, the byte at which the scan
// stopped shows which other style to try.
HWY_INLINE std::size_t scan_plain_list(std::string_view text, ListStyle& style) {
  if (!text.starts_with('[')) return 0;
  for (const bool first_spaced = style.spaced;;) {
    const std::size_t end = style.floats ? end_of_elements<true>(text, style.spaced)
                                         : end_of_elements<false>(text, style.spaced);
    if (end >= text.size()) return 0;
    if (text[end] == ']') return is_digit(text[end - 1]) ? end + 1 : 0;
    if (text[end - 1] == ',' && style.spaced == first_spaced) {
      style.spaced = !style.spaced;
    } else if (text[end] == '.' && !style.floats) {
      style.floats = true;
    } else {
      return 0;
    }
  }
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
