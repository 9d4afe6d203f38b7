#include "io/scan/plain_numbers.h"

#include <algorithm>
#include <bit>
#include "core/kernels/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/scan/plain_numbers.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/plain_list.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

std::size_t plain_list(std::string_view text) {
  thread_local bool spaced = false;
  return scan_plain_list(text, spaced);
}

std::size_t plain_cells(std::string_view text, char separator) {
  Mask last_digits = 0;
  Mask wrong = 0;
  std::size_t end = 0;
  std::size_t first_gap = text.size();
  for (std::size_t at = 0; at < text.size(); at += Chunk::kSize) {
    const Chunk chunk(text.data() + at);
    const Mask inside = first_bytes(text.size() - at);
    const Mask digits = chunk.digits() & inside;
    const Mask separators = chunk.equal(separator) & inside;
    const Mask gaps = separators & ~following(digits, last_digits);
    wrong |= inside & ~(digits | separators);
    // The plain path has a note for what may be thousands, as in `1 000`.
    if (separator == ' ')
      wrong |= separators & Chunk(&text[at] + 1).equal('0') & Chunk(&text[at] + 2).equal('0');
    first_gap = std::min(first_gap, gaps != 0 ? at + first_of(gaps) : first_gap);
    end = digits != 0 ? at + static_cast<std::size_t>(std::bit_width(digits)) : end;
    last_digits = digits;
  }
  return wrong == 0 && end <= first_gap ? end : 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

NumberScans::NumberScans(Simd simd)
    : list(NIMSUM_KERNEL(simd, plain_list)), cells(NIMSUM_KERNEL(simd, plain_cells)) {
  if (list != nullptr) return;
  list = [](std::string_view /*text*/) { return std::size_t{0}; };
  cells = [](std::string_view /*text*/, char /*separator*/) { return std::size_t{0}; };
}

}  // namespace nimsum
#endif
