#include "io/scan/find.h"

#include "core/kernels/targets.h"

#include <bit>
#include <utility>

#include "core/base/fast_path.h"
#include "io/base/ascii.h"
#include "io/base/lines.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/scan/find.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

void scan_line_breaks(std::string_view text, Buffer<std::uint32_t>& offsets) {
  std::uint32_t* out = offsets.room(text.size() + Bytes64::kSize);
  std::size_t at = 0;
  for (; at + Bytes64::kSize <= text.size(); at += Bytes64::kSize) {
    prefetch_ahead(text.data() + at);
    out = append_offsets<1>(Bytes64(text.data() + at).line_breaks(), at, out);
  }
  const Mask last = Bytes64(text.data() + at).line_breaks() & first_bytes(text.size() - at);
  offsets.extend_to(append_offsets<1>(last, at, out));
}

WholeLines scan_whole_lines(std::string_view text, std::size_t most) {
  WholeLines lines;
  Mask last_feeds = Mask{1} << 63;
  Mask last_returns = 0;
  for (std::size_t at = 0; at + Bytes64::kSize <= text.size(); at += Bytes64::kSize) {
    const Bytes64 chunk(text.data() + at);
    const Mask feeds = chunk.equal('\n');
    const Mask returns = chunk.equal('\r');
    const Mask unusual = (following(feeds, std::exchange(last_feeds, feeds)) & ~chunk.above(' ')) |
                         (following(returns, std::exchange(last_returns, returns)) & ~feeds) |
                         chunk.equal(kDosEndOfFile);
    const std::size_t count = lines.count + hwy::PopCount(feeds);
    if (unusual != 0 || count > most) break;
    lines = {count, feeds == 0 ? lines.size : at + Bytes64::kSize - std::countl_zero(feeds)};
  }
  return lines;
}

// Skips whole chunks that have no line break or '#', and returns the offset at which it stopped.
std::size_t skip_within_line(std::string_view text) {
  std::size_t at = 0;
  for (; at + Bytes64::kSize <= text.size(); at += Bytes64::kSize) {
    if (Bytes64(text.data() + at).any_of('\n', '\r', '#') != 0) break;
  }
  return at;
}

// Returns the offset of the first of `bytes` at or after `at`, or the text's size. If the text is
// shorter than a chunk, returns `at` and leaves the search to the caller.
std::size_t skip_to_any(std::string_view text, ThreeBytes bytes, std::size_t at) {
  constexpr std::size_t kStride = 2 * Bytes64::kSize;
  const hn::ScalableTag<std::uint8_t> d;
  const auto first = hn::Set(d, static_cast<std::uint8_t>(bytes[0]));
  const auto second = hn::Set(d, static_cast<std::uint8_t>(bytes[1]));
  const auto third = hn::Set(d, static_cast<std::uint8_t>(bytes[2]));
  for (; at + kStride <= text.size(); at += kStride) {
    auto found = hn::FirstN(d, 0);
    for (std::size_t i = 0; i < kStride; i += hn::MaxLanes(d)) {
      const auto some = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(&text[at + i]));
      found = hn::Or(hn::Or(found, hn::Eq(some, first)),
                     hn::Or(hn::Eq(some, second), hn::Eq(some, third)));
    }
    if (!hn::AllFalse(d, found)) break;
  }
  for (; at + Bytes64::kSize <= text.size(); at += Bytes64::kSize) {
    if (const Mask found = Bytes64(text.data() + at).any_of(bytes[0], bytes[1], bytes[2]))
      return at + lowest_bit_index(found);
  }
  if (at == text.size() || text.size() < Bytes64::kSize) return at;
  const std::size_t last = text.size() - Bytes64::kSize;
  const Mask found =
      Bytes64(text.data() + last).any_of(bytes[0], bytes[1], bytes[2]) >> (at - last);
  return found != 0 ? at + lowest_bit_index(found) : text.size();
}

// Returns the offset of `word` if it begins in a whole chunk, or else the offset from which the
// caller must search the remainder.
std::size_t skip_to_word(std::string_view text, std::string_view word, std::size_t at) {
  for (; at + word.size() + Bytes64::kSize <= text.size(); at += Bytes64::kSize) {
    const char* chunk = text.data() + at;
    Mask likely =
        Bytes64(chunk).like(word.front()) & Bytes64(chunk + word.size() - 1).like(word.back());
    for (; likely != 0; likely &= likely - 1) {
      if (equal_ignoring_case({chunk + lowest_bit_index(likely), word.size()}, word))
        return at + lowest_bit_index(likely);
    }
  }
  return at;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

bool find_line_breaks(Simd simd, std::string_view text, Buffer<std::uint32_t>& offsets) {
  const auto kernel = NIMSUM_KERNEL(simd, scan_line_breaks);
  if (kernel != nullptr) kernel(text, offsets);
  return count_use(FastPath::line_breaks, kernel != nullptr);
}

WholeLines count_whole_lines(Simd simd, std::string_view text, std::size_t most) {
  const auto kernel = NIMSUM_KERNEL(simd, scan_whole_lines);
  return kernel != nullptr ? kernel(text, most) : WholeLines();
}

bool is_middle_of_line(Simd simd, std::string_view text) {
  const auto kernel = NIMSUM_KERNEL(simd, skip_within_line);
  if (!count_use(FastPath::long_line, kernel != nullptr)) return false;
  return text.find_first_of("\n\r#", kernel(text)) == std::string_view::npos;
}

std::size_t find_any(Simd simd, std::string_view text, ThreeBytes bytes, std::size_t from) {
  const auto kernel = NIMSUM_KERNEL(simd, skip_to_any);
  if (count_use(FastPath::byte_search, kernel != nullptr && from < text.size()))
    from = kernel(text, bytes, from);
  for (; from < text.size(); ++from) {
    if (text[from] == bytes[0] || text[from] == bytes[1] || text[from] == bytes[2]) return from;
  }
  return std::string_view::npos;
}

std::size_t find_word(Simd simd, std::string_view text, std::string_view word, std::size_t from) {
  assert(!word.empty());
  const auto kernel = NIMSUM_KERNEL(simd, skip_to_word);
  if (count_use(FastPath::word_search, kernel != nullptr)) from = kernel(text, word, from);
  for (; from + word.size() <= text.size(); ++from) {
    if (lower(text[from]) == lower(word[0]) &&
        equal_ignoring_case(text.substr(from, word.size()), word))
      return from;
  }
  return std::string_view::npos;
}

}  // namespace nimsum
#endif
