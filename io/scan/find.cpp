#include "io/scan/find.h"

#include "core/kernels/targets.h"

#include "core/base/fast_path.h"
#include "io/base/ascii.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/scan/find.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/chunk.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

std::size_t scan_line_breaks(std::string_view text, Buffer<std::uint32_t>& offsets) {
  std::uint32_t* out = offsets.room(text.size() + Chunk::kSize);
  std::size_t lines = 0;
  Mask last_returns = 0;
  for (std::size_t at = 0; at < text.size(); at += Chunk::kSize) {
    const Chunk chunk(text.data() + at);
    const Mask inside = first_bytes(text.size() - at);
    const Mask feeds = chunk.equal('\n') & inside;
    const Mask returns = chunk.equal('\r') & inside;
    lines += hwy::PopCount(returns | (feeds & ~following(returns, last_returns)));
    out = put_offsets<2>(feeds | returns, at, out);
    last_returns = returns;
  }
  offsets.extend_to(out);
  return lines;
}

// Passes over whole chunks in which the word does not begin, and gives where it stopped.
std::size_t skip_to_word(std::string_view text, std::string_view word, std::size_t at) {
  for (; at + word.size() + Chunk::kSize <= text.size(); at += Chunk::kSize) {
    const char* chunk = text.data() + at;
    Mask likely =
        Chunk(chunk).like(word.front()) & Chunk(chunk + word.size() - 1).like(word.back());
    for (; likely != 0; likely &= likely - 1) {
      if (equal_ignoring_case({chunk + first_of(likely), word.size()}, word))
        return at + first_of(likely);
    }
  }
  return at;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

std::optional<std::size_t> find_line_breaks(Simd simd, std::string_view text,
                                            Buffer<std::uint32_t>& offsets) {
  const auto kernel = NIMSUM_KERNEL(simd, scan_line_breaks);
  if (!took(FastPath::line_breaks, kernel != nullptr)) return std::nullopt;
  return kernel(text, offsets);
}

std::size_t find_word(Simd simd, std::string_view text, std::string_view word, std::size_t from) {
  assert(!word.empty());
  const auto kernel = NIMSUM_KERNEL(simd, skip_to_word);
  if (took(FastPath::word_search, kernel != nullptr)) from = kernel(text, word, from);
  for (; from + word.size() <= text.size(); ++from) {
    if (lower(text[from]) == lower(word[0]) &&
        equal_ignoring_case(text.substr(from, word.size()), word))
      return from;
  }
  return std::string_view::npos;
}

}  // namespace nimsum
#endif
