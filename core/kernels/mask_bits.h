// Include this after <hwy/highway.h>. Highway flips the toggle to have it read once for each set.
#if defined(NIMSUM_MASK_BITS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NIMSUM_MASK_BITS_H
#undef NIMSUM_MASK_BITS_H
#else
#define NIMSUM_MASK_BITS_H
#endif

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// A bit for each lane. It loads no more than was stored, since a wider load would stall.
template <class D>
HWY_INLINE std::uint64_t bits_of(D d, hwy::HWY_NAMESPACE::Mask<D> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hwy::HWY_NAMESPACE::StoreMaskBits(d, mask, bytes.data());
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes.data(), (hwy::HWY_NAMESPACE::MaxLanes(D()) + 7) / 8);
#if HWY_TARGET == HWY_AVX3
  asm("" : "+r"(bits));  // GCC would go on in mask registers, which are slow to work with
#endif
  return bits;
}

// The place of the lowest set bit, or 64. GCC 12 may branch on zero in std::countr_zero.
HWY_INLINE std::size_t first_of(std::uint64_t bits) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  return _tzcnt_u64(bits);
#else
  return static_cast<std::size_t>(std::countr_zero(bits));
#endif
}

// The same, and clears that bit. Counting in place spares GCC from zeroing a register first.
HWY_INLINE std::size_t take_first(std::uint64_t& bits) {
  std::uint64_t first = bits;
  bits &= bits - 1;
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  asm("tzcnt %0, %0" : "+r"(first) : "r"(bits) : "cc");
  return first;
#else
  return first_of(first);
#endif
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
