#include "io/numbers/plain_list.h"

#include "core/kernels/targets.h"

#include <bit>

#include "io/base/ascii.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/numbers/plain_list.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/mask_bits.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t kStep = 64;

// A bit for each byte of a step.
struct ListMasks {
  std::uint64_t digits = 0;
  std::uint64_t zeros = 0;
  std::uint64_t commas = 0;
  std::uint64_t spaces = 0;
};

HWY_INLINE ListMasks classify_list(const char* step) {
  const hn::ScalableTag<std::int8_t> d;
  ListMasks masks;
  for (std::size_t i = 0; i < kStep; i += hn::MaxLanes(d)) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::int8_t*>(step) + i);
    // The sum moves the digits to the ten smallest signed values.
    masks.digits |= bits_of(d, hn::Lt(hn::Add(bytes, hn::Set(d, 0x80 - '0')), hn::Set(d, -118)))
                    << i;
    masks.zeros |= bits_of(d, hn::Eq(bytes, hn::Set(d, '0'))) << i;
    masks.commas |= bits_of(d, hn::Eq(bytes, hn::Set(d, ','))) << i;
    masks.spaces |= bits_of(d, hn::Eq(bytes, hn::Set(d, ' '))) << i;
  }
  return masks;
}

HWY_INLINE bool has_twenty_in_a_row(std::uint64_t bits) {
  for (const int shift : {1, 2, 4, 8, 4}) bits &= bits >> shift;
  return bits != 0;
}

// Each step begins where a number may begin, so it needs nothing from the one before. The first
// byte that is out of place must be the closing bracket.
std::size_t scan_plain_list(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  for (std::size_t at = 1; at < text.size();) {
    const auto [digits, zeros, commas, spaces] = classify_list(text.data() + at);
    const std::uint64_t starts = digits & ~(digits << 1);
    const std::uint64_t in_place = digits | (commas & digits << 1) | (spaces & commas << 1);
    const std::uint64_t stops = ~in_place | (starts & zeros & digits >> 1);
    const std::uint64_t before_stop = (stops - 1) & ~stops;
    if (has_twenty_in_a_row(digits & before_stop)) return 0;
    if (stops != 0) {
      const std::size_t end = at + static_cast<std::size_t>(std::countr_zero(stops));
      return end < text.size() && text[end] == ']' && is_digit(text[end - 1]) ? end + 1 : 0;
    }
    at += static_cast<std::size_t>(std::bit_width(starts)) - 1;
  }
  return 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

PlainListScan plain_list_scan(Simd simd) {
  const PlainListScan kernel = NIMSUM_KERNEL(simd, scan_plain_list);
  return kernel != nullptr ? kernel : [](std::string_view /*text*/) { return std::size_t{0}; };
}

}  // namespace nimsum
#endif
