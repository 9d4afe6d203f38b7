#include "io/csv/csv_scan.h"

#include "core/kernels/targets.h"

#include "core/base/fast_path.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/csv/csv_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/chunk.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// Appends the separators, or else the line breaks, that are not in quotes. It stops at a quote that
// touches a cell's other text, and gives false for that or for a quote left open.
template <bool kSeparators>
bool scan_marks(std::string_view text, std::size_t at, char separator,
                Buffer<std::uint32_t>& offsets) {
  bool any_quotes = false;
  Mask quoted = 0;
  Mask last_edges = ~Mask{0};
  Mask last_closing = 0;
  for (; at < text.size(); at += Chunk::kSize) {
    const Chunk chunk(text.data() + at);
    const Mask inside = first_bytes(text.size() - at);
    const Mask quotes = chunk.equal('"') & inside;
    any_quotes = any_quotes || quotes != 0;
    const Mask separators = chunk.equal(separator);
    const Mask breaks = chunk.line_breaks();
    const Mask edges = separators | breaks | quotes | ~inside;
    if (any_quotes) quoted = quoted_bytes(quotes, quoted);
    const Mask closing = quotes & ~quoted;
    const Mask misplaced = (quotes & quoted & ~following(edges, last_edges)) |
                           (following(closing, last_closing) & ~edges);
    const Mask marks =
        (kSeparators ? separators : breaks) & ~quoted & inside & before_first(misplaced);
    offsets.extend_to(put_offsets<(kSeparators ? 8 : 2)>(marks, at, offsets.room(Chunk::kSize)));
    if (misplaced != 0) return false;
    last_edges = edges;
    last_closing = closing;
  }
  return quoted >> 63 == 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

CsvScans::CsvScans(Simd simd, Separator separator) {
  if (separator.size() != 1 || separator == " ") return;
  rows_ = NIMSUM_KERNEL(simd, scan_marks<false>);
  cells_ = NIMSUM_KERNEL(simd, scan_marks<true>);
  separator_ = separator[0];
}

void CsvScans::row_ends(std::string_view text, std::size_t begin,
                        Buffer<std::uint32_t>& ends) const {
  if (rows_ != nullptr) rows_(text, begin, separator_, ends);
}

bool CsvScans::cell_ends(std::string_view row, Buffer<std::uint32_t>& ends) const {
  // The offsets of a row of nothing but separators take four times its size.
  constexpr std::size_t kLongestRow = std::size_t{1} << 20;
  if (row.size() > kLongestRow) return false;
  ends.clear();
  if (!took(FastPath::csv_marks, cells_ != nullptr && cells_(row, 0, separator_, ends)))
    return false;
  ends.push_back(static_cast<std::uint32_t>(row.size()));
  return true;
}

}  // namespace nimsum
#endif
