// Text as bit masks, 64 bytes at a time.
// Include this after <hwy/highway.h>, which has it read once for each kernel set.
#if defined(NIMSUM_BYTE_MASKS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NIMSUM_BYTE_MASKS_H
#undef NIMSUM_BYTE_MASKS_H
#else
#define NIMSUM_BYTE_MASKS_H
#endif

#include <cstdint>

#include "core/kernels/mask_bits.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Mask = std::uint64_t;  // a bit for each byte, the first lowest

// Of signed bytes. The sum moves the digits to the ten smallest values.
template <class D>
HWY_INLINE hn::Mask<D> are_digits(D d, hn::Vec<D> bytes) {
  return hn::Lt(hn::Add(bytes, hn::Set(d, 0x80 - '0')), hn::Set(d, -118));
}

class Bytes64 {
 public:
  static constexpr std::size_t kSize = 64;

  HWY_INLINE explicit Bytes64(const char* bytes)
      : bytes_(reinterpret_cast<const std::int8_t*>(bytes)) {}

  [[nodiscard]] HWY_INLINE Mask equal(char c) const { return equal(c, 0); }

  template <class... Chars>
  [[nodiscard]] HWY_INLINE Mask any_of(char first, Chars... others) const {
    const Tag d;
    Mask mask = 0;
    for (std::size_t i = 0; i < kSize; i += hn::MaxLanes(d)) {
      const auto bytes = hn::LoadU(d, bytes_ + i);
      auto found = hn::Eq(bytes, hn::Set(d, static_cast<std::int8_t>(first)));
      ((found = hn::Or(found, hn::Eq(bytes, hn::Set(d, static_cast<std::int8_t>(others))))), ...);
      mask |= bits_of(d, found) << i;
    }
    return mask;
  }

  // Takes a letter in either case, and for other characters one more that means nothing.
  [[nodiscard]] HWY_INLINE Mask like(char c) const { return equal(c, 0x20); }

  [[nodiscard]] HWY_INLINE Mask line_breaks() const { return any_of('\n', '\r'); }

  // Of ASCII alone.
  [[nodiscard]] HWY_INLINE Mask above(char c) const {
    const Tag d;
    Mask mask = 0;
    for (std::size_t i = 0; i < kSize; i += hn::MaxLanes(d))
      mask |= bits_of(d, hn::Gt(hn::LoadU(d, bytes_ + i), hn::Set(d, static_cast<std::int8_t>(c))))
              << i;
    return mask;
  }

  [[nodiscard]] HWY_INLINE Mask digits() const {
    const Tag d;
    Mask mask = 0;
    for (std::size_t i = 0; i < kSize; i += hn::MaxLanes(d))
      mask |= bits_of(d, are_digits(d, hn::LoadU(d, bytes_ + i))) << i;
    return mask;
  }

 private:
  using Tag = hn::ScalableTag<std::int8_t>;

  [[nodiscard]] HWY_INLINE Mask equal(char c, std::int8_t ignored) const {
    const Tag d;
    Mask mask = 0;
    for (std::size_t i = 0; i < kSize; i += hn::MaxLanes(d)) {
      const auto bytes = hn::LoadU(d, bytes_ + i);
      const auto folded = ignored == 0 ? bytes : hn::Or(bytes, hn::Set(d, ignored));
      mask |= bits_of(d, hn::Eq(folded, hn::Set(d, static_cast<std::int8_t>(c | ignored)))) << i;
    }
    return mask;
  }

  const std::int8_t* bytes_;
};

// The first `count` bytes, or all.
HWY_INLINE Mask first_bytes(std::size_t count) {
  return count < Bytes64::kSize ? (Mask{1} << count) - 1 : ~Mask{0};
}

// The bytes before the first of the mask, or all.
HWY_INLINE Mask before_first(Mask mask) { return (mask - 1) & ~mask; }

// The bytes that follow those of the mask, given the same mask of the chunk before.
HWY_INLINE Mask following(Mask mask, Mask earlier, int distance = 1) {
  return mask << distance | earlier >> (64 - distance);
}

// The bytes from an opening quote up to its closing one, given those of the chunk before.
HWY_INLINE Mask quoted_bytes(Mask quotes, Mask earlier) {
  for (int shift = 1; shift < 64; shift *= 2) quotes ^= quotes << shift;
  return quotes ^ -(earlier >> 63);
}

// Writes the offsets of the mask's bytes, and gives their end. It writes up to kGroup more, since a
// branch on their exact count would be mispredicted.
template <std::size_t kGroup>
HWY_INLINE std::uint32_t* append_offsets(Mask mask, std::size_t base, std::uint32_t* out) {
  std::uint32_t* end = out + hwy::PopCount(mask);
  do {
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kGroup; ++i) {
      *out++ = static_cast<std::uint32_t>(base + take_first(mask));
    }
  } while (mask != 0);
  return end;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
