#include "io/json/line_feeds.h"

#include "core/kernels/targets.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/json/line_feeds.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/mask_bits.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// One offset is written for each step, wanted or not, so that the length of a line is not branched
// on.
bool scan_line_feeds(std::string_view text, Buffer<std::uint32_t>& offsets) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr std::size_t kStep = 64;
  const hn::ScalableTag<std::uint8_t> d;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::uint32_t* out = offsets.room(text.size() + 1);
  for (std::size_t at = 0; at < text.size(); at += kStep) {
    std::uint64_t feeds = 0;
    std::uint64_t returns = 0;
    for (std::size_t i = 0; i < kStep; i += hn::MaxLanes(d)) {
      feeds |= bits_of(d, hn::Eq(hn::LoadU(d, bytes + at + i), hn::Set(d, '\n'))) << i;
      returns |= bits_of(d, hn::Eq(hn::LoadU(d, bytes + at + i), hn::Set(d, '\r'))) << i;
    }
    if (text.size() - at < kStep) {
      feeds &= (std::uint64_t{1} << (text.size() - at)) - 1;
      returns &= (std::uint64_t{1} << (text.size() - at)) - 1;
    }
    if (returns != 0) return false;
    do {
      *out = static_cast<std::uint32_t>(at) + static_cast<std::uint32_t>(std::countr_zero(feeds));
      out += feeds != 0 ? 1 : 0;
      feeds &= feeds - 1;
    } while (feeds != 0);
  }
  offsets.extend_to(out);
  return true;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

bool find_line_feeds(Simd simd, std::string_view text, Buffer<std::uint32_t>& offsets) {
  const auto kernel = NIMSUM_KERNEL(simd, scan_line_feeds);
  return kernel != nullptr && kernel(text, offsets);
}

}  // namespace nimsum
#endif
