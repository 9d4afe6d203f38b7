#include "io/formats/csv/csv_scan.h"

#include "core/kernels/targets.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/formats/csv/csv_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

// Tracks which bytes are inside quotes, one 64-byte chunk at a time, from the start of a row.
class Quotes {
 public:
  // Processes the next chunk. `edges` marks the cell boundaries, such as separators. Returns a mask
  // that is nonzero where a quote is misplaced, because it touches unquoted text.
  HWY_INLINE Mask add(Mask quotes, Mask edges) {
    edges |= quotes;
    any_ = any_ || quotes != 0;
    const Mask after_edges = following(edges, std::exchange(last_edges_, edges));
    if (!any_) return 0;
    quoted_ = quoted_bytes(quotes, quoted_);
    const Mask closing = quotes & ~quoted_;
    return (quotes & quoted_ & ~after_edges) |
           (following(closing, std::exchange(last_closing_, closing)) & ~edges);
  }

  [[nodiscard]] Mask quoted() const { return quoted_; }

 private:
  bool any_ = false;
  Mask quoted_ = 0;
  Mask last_edges_ = ~Mask{0};
  Mask last_closing_ = 0;
};

bool scan_rows(std::string_view text, std::size_t at, char separator, Buffer<std::uint32_t>& ends) {
  Quotes quotes;
  Mask hidden = 0;
  for (Mask misplaced = 0; at < text.size() && misplaced == 0; at += Bytes64::kSize) {
    prefetch_ahead(text.data() + at);
    const Bytes64 chunk(text.data() + at);
    const Mask inside = first_bytes(text.size() - at);
    const Mask breaks = chunk.line_breaks() & inside;
    misplaced = quotes.add(chunk.equal('"') & inside, chunk.equal(separator) | breaks | ~inside);
    hidden |= breaks & quotes.quoted();
    const Mask marks = breaks & ~quotes.quoted() & before_first(misplaced);
    ends.extend_to(append_offsets<2>(marks, at, ends.room(Bytes64::kSize)));
  }
  return hidden != 0;
}

std::size_t scan_cells(std::string_view row, char separator, std::span<std::uint32_t> ends) {
  Quotes quotes;
  Mask misplaced = 0;
  std::size_t count = 0;
  for (std::size_t at = 0; at < row.size(); at += Bytes64::kSize) {
    const Bytes64 chunk(row.data() + at);
    const Mask inside = first_bytes(row.size() - at);
    const Mask separators = chunk.equal(separator);
    misplaced |= quotes.add(chunk.equal('"') & inside, separators | ~inside);
    Mask marks = separators & ~quotes.quoted() & inside;
    std::size_t cell = count;
    count += hwy::PopCount(marks);
    for (; cell < std::min(count, ends.size()); ++cell)
      ends[cell] = static_cast<std::uint32_t>(at + pop_lowest_bit(marks));
  }
  return misplaced == 0 && quotes.quoted() >> 63 == 0 ? count + 1 : 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

CsvScans::CsvScans(Simd simd, Separator separator) {
  if (separator.size() != 1 || separator == " ") return;
  rows_ = NIMSUM_KERNEL(simd, scan_rows);
  cells_ = NIMSUM_KERNEL(simd, scan_cells);
  separator_ = separator[0];
}

bool CsvScans::row_ends(std::string_view text, std::size_t begin,
                        Buffer<std::uint32_t>& ends) const {
  return rows_ != nullptr && rows_(text, begin, separator_, ends);
}

}  // namespace nimsum
#endif
