#include "io/formats/json/json_scan.h"

#include "core/kernels/targets.h"

#include "io/base/ascii.h"
#include "io/base/unicode.h"
#include "io/formats/json/json_syntax.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/formats/json/json_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/plain_list.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

namespace {

using ShortTag = hn::CappedTag<std::int8_t, 32>;

// Returns the mask of the bytes that a backslash escapes. `escaping` holds the backslashes that
// begin an escape: on entry those of the previous chunk, and on return those of this one.
//
// In a run of backslashes, every second one begins an escape. Adding a run's first bit carries
// through the run and clears it, which picks out the runs that start at odd offsets.
HWY_INLINE Mask escaped_bytes(Mask backslashes, Mask& escaping) {
  constexpr Mask kOddBits = 0xAAAAAAAAAAAAAAAA;
  const Mask carried = escaping >> 63;
  backslashes &= ~carried;
  const Mask starts = backslashes & ~(backslashes << 1);
  const Mask in_odd_runs = backslashes & ~(backslashes + (starts & kOddBits));
  escaping = (in_odd_runs & kOddBits) | (backslashes & ~in_odd_runs & ~kOddBits);
  return escaping << 1 | carried;
}

// Returns the mask of the bytes that end a string or need a scalar check: control characters,
// escapes other than those of a line feed or a quote, and non-ASCII bytes unless `beyond_ascii` is
// set.
HWY_INLINE Mask stops_in_string(const char* chunk, bool beyond_ascii) {
  const hn::ScalableTag<std::int8_t> d;
  // Flipping the sign bit makes the comparison unsigned, so non-ASCII bytes are not below ' '.
  const auto offset = hn::Set(d, beyond_ascii ? -0x80 : 0);
  Mask stops = 0;
  for (std::size_t i = 0; i < Bytes64::kSize; i += hn::MaxLanes(d)) {
    const auto* lanes = reinterpret_cast<const std::int8_t*>(chunk + i);
    const auto is = [d, lanes](int distance, std::int8_t c)
                        HWY_ATTR { return hn::Eq(hn::LoadU(d, lanes + distance), hn::Set(d, c)); };
    const auto closing = hn::AndNot(is(-1, '\\'), is(0, '"'));
    const auto rare_escape = hn::AndNot(hn::Or(is(1, 'n'), is(1, '"')), is(0, '\\'));
    const auto unusual =
        hn::Lt(hn::Xor(hn::LoadU(d, lanes), offset), hn::Xor(hn::Set(d, ' '), offset));
    stops |= bits_of(d, hn::Or(hn::Or(closing, rare_escape), unusual)) << i;
  }
  return stops;
}

// Scans a string that may contain escapes or UTF-8, and returns a length of 0 if it is invalid. The
// bytes before `at` must be ASCII without escapes.
HWY_NOINLINE JsonScalar scan_any_string(std::string_view text, std::size_t at) {
  bool escaped = false;
  bool beyond_ascii = false;
  while (at < text.size() && text[at] != '"') {
    if (text[at] == '\\') {
      const std::size_t length = json_escape_length({&text[at], text.size() - at});
      if (length == 0) return {};
      escaped = true;
      at += length;
    } else if (static_cast<unsigned char>(text[at]) < ' ') {
      return {};
    } else {
      beyond_ascii = beyond_ascii || !is_ascii(text[at]);
      Mask stops = 0;
      while (at < text.size() && (stops = stops_in_string(&text[at], beyond_ascii)) == 0)
        at += Bytes64::kSize;
      at += lowest_bit_index(stops);
    }
  }
  if (at >= text.size()) return {};
  text = text.substr(0, at + 1);
  if (beyond_ascii && !is_utf8(text)) return {};
  return {text.size(), ValueKind::string, escaped || text.find('\\') != std::string_view::npos};
}

// Scans the string at the start of the text, with a fast path for ASCII without escapes.
HWY_INLINE JsonScalar scan_string(std::string_view text) {
  const ShortTag d;
  std::size_t end = 1;
  for (; end < text.size(); end += hn::MaxLanes(d)) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::int8_t*>(&text[end]));
    const auto special = hn::Or(hn::Eq(bytes, hn::Set(d, '"')), hn::Eq(bytes, hn::Set(d, '\\')));
    const Mask stops = bits_of(d, hn::Or(special, hn::Lt(bytes, hn::Set(d, ' '))));
    if (stops == 0) continue;
    end += lowest_bit_index(stops);
    break;
  }
  const bool unescaped = end < text.size() && text[end] == '"';
  return unescaped ? JsonScalar{end + 1, ValueKind::string} : scan_any_string(text, end);
}

// Scans a number, true, false or null. The length of a number without a sign or exponent comes
// straight from the mask of its digits.
HWY_INLINE JsonScalar scan_word(std::string_view text) {
  const ShortTag d;
  const char* bytes = text.data();
  Mask others =
      ~bits_of(d, are_digits(d, hn::LoadU(d, reinterpret_cast<const std::int8_t*>(bytes))));
  std::size_t length = pop_lowest_bit(others);
  const bool begins_well = length == 1 || (length > 1 && bytes[0] != '0');
  if (bytes[length] == '.') length = lowest_bit_index(others);
  const bool is_number = begins_well && length < text.size() && is_digit(bytes[length - 1]) &&
                         (bytes[length] == ',' || bytes[length] == '}');
  return is_number ? JsonScalar{length, ValueKind::number} : leading_json_word(text);
}

HWY_INLINE JsonScalar scan_value(std::string_view text, PatternStep& step) {
  if (step.then == PatternStep::Then::plain_list)
    return {scan_plain_list(text, step.style), ValueKind::plain_list};
  return text.starts_with('"') ? scan_string(text) : scan_word(text);
}

// Both texts must be followed by padding.
HWY_INLINE bool same_text(const char* a, const char* b, std::size_t size) {
  const ShortTag d;
  for (;; a += hn::MaxLanes(d), b += hn::MaxLanes(d), size -= hn::MaxLanes(d)) {
    const auto equal = hn::Eq(hn::LoadU(d, reinterpret_cast<const std::int8_t*>(a)),
                              hn::LoadU(d, reinterpret_cast<const std::int8_t*>(b)));
    const std::size_t same = lowest_bit_index(~bits_of(d, equal));
    if (same >= size) return true;
    if (same < hn::MaxLanes(d)) return false;
  }
}

}  // namespace

const PatternStep* match_patterns(PatternStep* steps, const char* text, std::string_view record,
                                  ValueNode* values) {
  std::size_t at = 0;
  for (PatternStep* step = steps;;) {
    const std::size_t begin = at + step->length;
    if (begin <= record.size() && same_text(record.data() + at, text + step->text, step->length)) {
      if (step->then == PatternStep::Then::end) {
        if (begin == record.size()) return step;
      } else if (const JsonScalar value =
                     scan_value({record.data() + begin, record.size() - begin}, *step);
                 value.length > 0) {
        *values++ = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(value.length), 1,
                     value.kind, value.escaped};
        at = begin + value.length;
        step = steps + step->next;
        continue;
      }
    }
    if (step->alternative == 0) return nullptr;
    step = steps + step->alternative;
  }
}

std::size_t scan_brackets(std::string_view text) {
  Mask escaping = 0;
  Mask quoted = 0;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); at += Bytes64::kSize) {
    const Bytes64 chunk(text.data() + at);
    const Mask backslashes = chunk.equal('\\');
    quoted = quoted_bytes(chunk.equal('"') & ~escaped_bytes(backslashes, escaping), quoted);
    const Mask stops =
        (chunk.line_breaks() & quoted) | (backslashes & ~quoted) | ~first_bytes(text.size() - at);
    const Mask opening = chunk.like('{');  // `like` ignores bit 0x20, so { also matches [
    for (Mask brackets = (opening | chunk.like('}')) & ~quoted & before_first(stops); brackets != 0;
         brackets &= brackets - 1) {
      depth += 2 * (opening >> lowest_bit_index(brackets) & 1) - 1;
      if (depth == 0) return at + lowest_bit_index(brackets) + 1;
      if (depth > kDeepestJson) return 0;
    }
    if (stops != 0) break;
  }
  return 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

JsonScans::JsonScans(Simd simd)
    : match(NIMSUM_KERNEL(simd, match_patterns)), brackets(NIMSUM_KERNEL(simd, scan_brackets)) {}

}  // namespace nimsum
#endif
