#include "io/json/json_lists.h"

#include "core/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/json/json_lists.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using SignedBytes = hn::ScalableTag<std::int8_t>;

HWY_INLINE hn::Mask<SignedBytes> are_digits(hn::Vec<SignedBytes> bytes) {
  const SignedBytes d;
  return hn::And(hn::Gt(bytes, hn::Set(d, '0' - 1)), hn::Lt(bytes, hn::Set(d, '9' + 1)));
}

// This grammar is so simple that each byte can be judged by its two neighbours.
HWY_INLINE hn::Mask<SignedBytes> misplaced(const std::int8_t* at) {
  const SignedBytes d;
  const auto before = hn::LoadU(d, at - 1);
  const auto here = hn::LoadU(d, at);
  const auto closes = hn::Or(hn::Eq(here, hn::Set(d, ',')), hn::Eq(here, hn::Set(d, '\n')));
  const auto spaces = hn::And(hn::Eq(here, hn::Set(d, ' ')), hn::Eq(before, hn::Set(d, ',')));
  const auto fine = hn::Or(hn::Or(are_digits(here), spaces), hn::And(closes, are_digits(before)));
  const auto pads = hn::And(hn::Eq(here, hn::Set(d, '0')), are_digits(hn::LoadU(d, at + 1)));
  return hn::Or(hn::Not(fine), hn::AndNot(are_digits(before), pads));
}

bool are_plain_lists(std::string_view lines) {
  const SignedBytes d;
  const auto* bytes = reinterpret_cast<const std::int8_t*>(lines.data());
  auto bad = hn::FirstN(d, 0);
  std::size_t at = 0;
  for (; at + hn::Lanes(d) <= lines.size(); at += hn::Lanes(d))
    bad = hn::Or(bad, misplaced(bytes + at));
  return hn::AllFalse(
      d, hn::Or(bad, hn::And(misplaced(bytes + at), hn::FirstN(d, lines.size() - at))));
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

bool are_plain_lists(Simd simd, std::string_view lines) {
  const auto kernel = NIMSUM_KERNEL(simd, are_plain_lists);
  return kernel != nullptr && kernel(lines);
}

}  // namespace nimsum
#endif
