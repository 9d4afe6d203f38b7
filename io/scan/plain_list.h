// The kernel behind NumberScans::list, for other kernels to inline.
// Include this after <hwy/highway.h>, which has it read once for each kernel set.
#if defined(NIMSUM_PLAIN_LIST_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NIMSUM_PLAIN_LIST_H
#undef NIMSUM_PLAIN_LIST_H
#else
#define NIMSUM_PLAIN_LIST_H
#endif

#include <string_view>

#include "io/base/ascii.h"
#include "io/scan/chunk.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// The bytes of a chunk that cannot go on a list, judging by their neighbours. `spaced` is the comma
// if a space follows each, and else a byte that no list holds.
HWY_INLINE Mask out_of_place(const char* chunk, char spaced) {
  const hn::ScalableTag<std::int8_t> d;
  Mask in_place = 0;
  for (std::size_t i = 0; i < Chunk::kSize; i += hn::MaxLanes(d)) {
    const auto* lanes = reinterpret_cast<const std::int8_t*>(chunk + i);
    const auto before = hn::LoadU(d, lanes - 1);
    const auto bytes = hn::LoadU(d, lanes);
    const auto after_digit = are_digits(d, before);
    const auto leading_zero =
        hn::AndNot(after_digit,
                   hn::And(hn::Eq(bytes, hn::Set(d, '0')), are_digits(d, hn::LoadU(d, lanes + 1))));
    const auto digit_or_comma = hn::Or(hn::AndNot(leading_zero, are_digits(d, bytes)),
                                       hn::And(after_digit, hn::Eq(bytes, hn::Set(d, ','))));
    const auto needs_space = hn::Eq(before, hn::Set(d, static_cast<std::int8_t>(spaced)));
    in_place |= bits_of(d, hn::Or(hn::And(needs_space, hn::Eq(bytes, hn::Set(d, ' '))),
                                  hn::AndNot(needs_space, digit_or_comma)))
                << i;
  }
  return ~in_place;
}

// Most lists end within two chunks, and then no branch depends on their length.
HWY_INLINE std::size_t scan_list_as(std::string_view text, bool spaced) {
  const char* bytes = text.data();
  for (std::size_t at = 1; at < text.size(); at += 2 * Chunk::kSize) {
    const Mask first = out_of_place(bytes + at, spaced ? ',' : ']');
    const Mask second = out_of_place(bytes + at + Chunk::kSize, spaced ? ',' : ']');
    if ((first | second) == 0) continue;
    const std::size_t end = at + first_of(first) + (first_of(second) & -(first_of(first) >> 6));
    return end < text.size() && bytes[end] == ']' && is_digit(bytes[end - 1]) ? end + 1 : 0;
  }
  return 0;
}

// Lists in one place mostly all have spaces, or none has. `spaced` remembers which was last.
HWY_INLINE std::size_t scan_plain_list(std::string_view text, bool& spaced) {
  if (!text.starts_with('[')) return 0;
  for (int tries = 0; tries < 2; ++tries, spaced = !spaced) {
    if (const std::size_t length = scan_list_as(text, spaced); length > 0) return length;
  }
  return 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
