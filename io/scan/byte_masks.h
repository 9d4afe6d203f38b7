// Classifies text 64 bytes at a time, into masks with one bit per byte.
// Include this after <hwy/highway.h>. It is compiled once for each SIMD target.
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

using Mask = std::uint64_t;  // one bit per byte; bit 0 is the first byte

// Returns which lanes hold ASCII digits. The lanes must be signed bytes: the addition maps '0' to
// '9' onto the ten smallest values, so one comparison is enough.
template <class D>
HWY_INLINE hn::Mask<D> are_digits(D d, hn::Vec<D> bytes) {
  return hn::Lt(hn::Add(bytes, hn::Set(d, 0x80 - '0')), hn::Set(d, -118));
}

// A view of a 64-byte chunk of text. Each query returns the Mask of the bytes that match.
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

  // Matches `c` and `c ^ 0x20`, which for a letter is its other case.
  [[nodiscard]] HWY_INLINE Mask like(char c) const { return equal(c, 0x20); }

  [[nodiscard]] HWY_INLINE Mask line_breaks() const { return any_of('\n', '\r'); }

  // Matches the ASCII bytes greater than `c`. Non-ASCII bytes never match.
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

// Returns the mask of the first `count` bytes, or of all 64 if `count` is larger.
HWY_INLINE Mask first_bytes(std::size_t count) {
  return count < Bytes64::kSize ? (Mask{1} << count) - 1 : ~Mask{0};
}

// Returns the bits below the lowest set bit of `mask`, or all bits if `mask` is 0.
HWY_INLINE Mask before_first(Mask mask) { return (mask - 1) & ~mask; }

// Returns the bytes that lie `distance` after a byte of `mask`. `earlier` is the corresponding mask
// of the previous chunk.
HWY_INLINE Mask following(Mask mask, Mask earlier, int distance = 1) {
  return mask << distance | earlier >> (64 - distance);
}

// Returns the bytes from each opening quote up to, but excluding, its closing quote. `earlier` is
// the result for the previous chunk.
HWY_INLINE Mask quoted_bytes(Mask quotes, Mask earlier) {
  for (int shift = 1; shift < 64; shift *= 2) quotes ^= quotes << shift;
  return quotes ^ -(earlier >> 63);
}

// Writes `base` plus the index of each set bit, and returns the end of the output. It may write up
// to kGroup extra entries, because a branch on the exact count would be mispredicted.
template <std::size_t kGroup>
HWY_INLINE std::uint32_t* append_offsets(Mask mask, std::size_t base, std::uint32_t* out) {
  std::uint32_t* end = out + hwy::PopCount(mask);
  do {
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kGroup; ++i) {
      *out++ = static_cast<std::uint32_t>(base + pop_lowest_bit(mask));
    }
  } while (mask != 0);
  return end;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
