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

// Checks what is between the brackets, a chunk at a time.
class ListCheck {
 public:
  HWY_INLINE void add(const Chunk& chunk, Mask inside) {
    const Mask digits = chunk.digits();
    const Mask commas = chunk.equal(',');
    const Mask spaces = chunk.equal(' ');
    const Mask after_digit = following(digits, digits_);
    const Mask after_comma = following(commas, commas_) & inside;
    const Mask first_zeros = chunk.equal('0') & ~after_digit;
    const Mask in_place = (digits & ~following(first_zeros, first_zeros_)) |
                          (commas & after_digit) | (spaces & after_comma);
    wrong_ |= inside & ~in_place;
    spaced_ |= after_comma & spaces;
    unspaced_ |= after_comma & digits;
    digits_ = digits;
    commas_ = commas;
    first_zeros_ = first_zeros;
  }

  [[nodiscard]] bool failed() const { return wrong_ != 0; }
  [[nodiscard]] bool passed() const { return wrong_ == 0 && (spaced_ == 0 || unspaced_ == 0); }

 private:
  Mask digits_ = 0;  // these three are of the last chunk
  Mask commas_ = 0;
  Mask first_zeros_ = 0;
  Mask wrong_ = 0;
  Mask spaced_ = 0;
  Mask unspaced_ = 0;
};

// Most lists end within two chunks, and then no branch depends on their length.
HWY_INLINE std::size_t scan_plain_list(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  ListCheck check;
  for (std::size_t at = 1; at < text.size() && !check.failed(); at += 2 * Chunk::kSize) {
    const Chunk first(text.data() + at);
    const Chunk second(text.data() + at + Chunk::kSize);
    const Mask ends_in_first = first.equal(']');
    const Mask ends_in_second = second.equal(']');
    const Mask reaches_second = -(before_first(ends_in_first) >> 63);
    check.add(first, before_first(ends_in_first));
    check.add(second, before_first(ends_in_second) & reaches_second);
    if ((ends_in_first | ends_in_second) == 0) continue;
    const std::size_t end =
        at + first_of(ends_in_first) + (first_of(ends_in_second) & reaches_second);
    return end < text.size() && check.passed() && is_digit(text[end - 1]) ? end + 1 : 0;
  }
  return 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
