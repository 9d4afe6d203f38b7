// Converts vector masks to integer bit masks, and scans those bits. Include this after
// <hwy/highway.h>. The include guard follows HWY_TARGET_TOGGLE, so the file is compiled once for
// each instruction set.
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

// Returns the mask as an integer with one bit per lane. Loads only the bytes that were just stored,
// because a wider load would stall.
template <class D>
HWY_INLINE std::uint64_t bits_of(D d, hwy::HWY_NAMESPACE::Mask<D> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hwy::HWY_NAMESPACE::StoreMaskBits(d, mask, bytes.data());
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes.data(), (hwy::HWY_NAMESPACE::MaxLanes(D()) + 7) / 8);
#if HWY_TARGET == HWY_AVX3
  asm("" : "+r"(bits));  // stops GCC from keeping `bits` in a mask register, which is slow
#endif
  return bits;
}

// Returns the index of the lowest set bit, or 64 if there is none. Uses tzcnt where available,
// because GCC 12 may compile std::countr_zero with a branch for zero.
HWY_INLINE std::size_t lowest_bit_index(std::uint64_t bits) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  return _tzcnt_u64(bits);
#else
  return static_cast<std::size_t>(std::countr_zero(bits));
#endif
}

// Clears the lowest set bit and returns its index. The assembly uses one register as both source
// and destination, which avoids the extra register zeroing that GCC emits before tzcnt.
HWY_INLINE std::size_t pop_lowest_bit(std::uint64_t& bits) {
  std::uint64_t first = bits;
  bits &= bits - 1;
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  asm("tzcnt %0, %0" : "+r"(first) : "r"(bits) : "cc");
  return first;
#else
  return lowest_bit_index(first);
#endif
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
