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
constexpr std::size_t kStep = 32;
using SignedBytes = hn::CappedTag<std::int8_t, kStep>;

HWY_INLINE hn::Mask<SignedBytes> are_digits(hn::Vec<SignedBytes> bytes) {
  const SignedBytes d;
  return hn::And(hn::Gt(bytes, hn::Set(d, '0' - 1)), hn::Lt(bytes, hn::Set(d, '9' + 1)));
}

// This grammar is so simple that each byte can be judged by its two neighbours.
HWY_INLINE hn::Mask<SignedBytes> misplaced(const std::int8_t* at) {
  const SignedBytes d;
  const auto before = hn::LoadU(d, at - 1);
  const auto here = hn::LoadU(d, at);
  const auto closes = hn::Eq(here, hn::Set(d, ','));
  const auto spaces = hn::And(hn::Eq(here, hn::Set(d, ' ')), hn::Eq(before, hn::Set(d, ',')));
  const auto fine = hn::Or(hn::Or(are_digits(here), spaces), hn::And(closes, are_digits(before)));
  const auto pads = hn::And(hn::Eq(here, hn::Set(d, '0')), are_digits(hn::LoadU(d, at + 1)));
  return hn::Or(hn::Not(fine), hn::AndNot(are_digits(before), pads));
}

HWY_INLINE bool has_twenty_in_a_row(std::uint64_t bits) {
  for (const int shift : {1, 2, 4, 8, 4}) bits &= bits >> shift;
  return bits != 0;
}

// The first misplaced byte must be the closing bracket.
std::size_t scan_plain_list(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  const SignedBytes d;
  const auto* bytes = reinterpret_cast<const std::int8_t*>(text.data());
  std::uint64_t digits = 0;  // of the last step in the low half, and of this one in the high half
  for (std::size_t at = 1; at < text.size(); at += kStep) {
    std::uint64_t stops = 0;
    digits >>= kStep;
    for (std::size_t i = 0; i < kStep; i += hn::MaxLanes(d)) {
      stops |= bits_of(d, misplaced(bytes + at + i)) << i;
      digits |= bits_of(d, are_digits(hn::LoadU(d, bytes + at + i))) << (kStep + i);
    }
    if (has_twenty_in_a_row(digits)) return 0;
    if (stops == 0) continue;
    const std::size_t end = at + static_cast<std::size_t>(std::countr_zero(stops));
    return end < text.size() && text[end] == ']' && is_digit(text[end - 1]) ? end + 1 : 0;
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
