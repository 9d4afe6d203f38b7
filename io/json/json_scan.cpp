#include "io/json/json_scan.h"

#include "core/kernels/targets.h"

#include "io/base/ascii.h"
#include "io/base/unicode.h"
#include "io/json/json_brackets.h"
#include "io/json/json_scalar.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/json/json_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/plain_list.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

namespace {

using ShortTag = hn::CappedTag<std::int8_t, 32>;

// The bytes that a backslash escapes, given the backslashes of the chunk before that escape one.
// Those of this chunk take their place. A sum carries along each run of backslashes, and where it
// lands shows whether the run is odd.
HWY_INLINE Mask escaped_bytes(Mask backslashes, Mask& escaping) {
  constexpr Mask kOddPlaces = 0xAAAAAAAAAAAAAAAA;
  const Mask carried = escaping >> 63;
  backslashes &= ~carried;
  const Mask starts = backslashes & ~(backslashes << 1);
  const Mask in_odd_runs = backslashes & ~(backslashes + (starts & kOddPlaces));
  escaping = (in_odd_runs & kOddPlaces) | (backslashes & ~in_odd_runs & ~kOddPlaces);
  return escaping << 1 | carried;
}

// Checks a string's escapes, a chunk at a time.
class EscapeCheck {
 public:
  // The commonest are checked all at once. `inside` are the bytes before the closing quote.
  HWY_INLINE bool add(std::string_view text, std::size_t at, Mask escaped, Mask inside) {
    const Chunk chunk(text.data() + at);
    Mask others = escaped & inside & ~chunk.any_of('n', '"', '\\');
    if ((others | hex_owed_) == 0) return true;
    const Mask unicode = others & chunk.equal('u');
    const Mask hex = (unicode << 1 | unicode << 2 | unicode << 3 | unicode << 4) | hex_owed_;
    hex_owed_ = unicode >> 60 | unicode >> 61 | unicode >> 62 | unicode >> 63;
    if ((hex & ~chunk.hex_digits() & (inside << 1 | 1)) != 0) return false;
    for (others &= ~unicode; others != 0; others &= others - 1) {
      const std::size_t backslash = std::min(at + first_of(others) - 1, text.size() - 1);
      if (text[backslash] != '\\' || json_escape_length(text.substr(backslash)) == 0) return false;
    }
    return true;
  }

 private:
  Mask hex_owed_ = 0;
};

HWY_NOINLINE JsonScalar scan_any_string(std::string_view text) {
  EscapeCheck escapes;
  Mask escaping = 0;
  Mask any_escaped = 0;
  bool beyond_ascii = false;
  for (std::size_t at = 1; at < text.size(); at += Chunk::kSize) {
    const Chunk chunk(text.data() + at);
    const Mask escaped = escaped_bytes(chunk.equal('\\'), escaping);
    Mask stops = chunk.equal('"') & ~escaped;
    if ((chunk.not_plain_ascii() & before_first(stops)) != 0) {
      beyond_ascii = true;
      stops |= chunk.controls();
    }
    const Mask inside = before_first(stops);
    any_escaped |= escaped & inside;
    if (!escapes.add(text, at, escaped, inside)) break;
    if (stops == 0) continue;
    const std::size_t end = at + first_of(stops);
    if (end >= text.size() || text[end] != '"') break;
    if (beyond_ascii && !is_utf8(text.substr(0, end))) break;
    return {end + 1, ValueKind::string, any_escaped != 0};
  }
  return {};
}

// Most strings are short, and plain ASCII.
HWY_INLINE JsonScalar scan_string(std::string_view text) {
  const ShortTag d;
  const auto bytes = hn::LoadU(d, reinterpret_cast<const std::int8_t*>(text.data() + 1));
  const auto special =
      hn::Or(hn::Or(hn::Eq(bytes, hn::Set(d, '"')), hn::Eq(bytes, hn::Set(d, '\\'))),
             hn::Lt(bytes, hn::Set(d, ' ')));
  const std::size_t end = 1 + first_of(bits_of(d, special));
  const bool plain = end <= hn::MaxLanes(d) && end < text.size() && text[end] == '"';
  return plain ? JsonScalar{end + 1, ValueKind::string} : scan_any_string(text);
}

// Numbers without a sign or an exponent are measured from their mask.
HWY_INLINE JsonScalar scan_word(std::string_view text) {
  constexpr Mask kWithinReach = 0xFFFFFFFFFFFF;
  const Mask digits = Chunk(text.data()).digits() & kWithinReach;
  std::size_t length = first_of(~digits);
  const bool begins_well = length == 1 || (length > 1 && text[0] != '0');
  const char* bytes = text.data();
  if (bytes[length] == '.') length += 1 + first_of(~(digits >> (length + 1)));
  const bool plain = begins_well && length < text.size() && is_digit(bytes[length - 1]) &&
                     (bytes[length] == ',' || bytes[length] == '}');
  return plain ? JsonScalar{length, ValueKind::number} : leading_json_word(text);
}

HWY_INLINE JsonScalar scan_value(std::string_view text, PatternStep::Then kind) {
  if (kind == PatternStep::Then::plain_list) return {scan_plain_list(text), ValueKind::plain_list};
  return text.starts_with('"') ? scan_string(text) : scan_word(text);
}

// Both are padded.
HWY_INLINE bool same_text(const char* a, const char* b, std::size_t size) {
  const ShortTag d;
  for (;; a += hn::MaxLanes(d), b += hn::MaxLanes(d), size -= hn::MaxLanes(d)) {
    const auto equal = hn::Eq(hn::LoadU(d, reinterpret_cast<const std::int8_t*>(a)),
                              hn::LoadU(d, reinterpret_cast<const std::int8_t*>(b)));
    const std::size_t same = first_of(~bits_of(d, equal));
    if (same >= size) return true;
    if (same < hn::MaxLanes(d)) return false;
  }
}

}  // namespace

const PatternStep* match_patterns(const PatternStep* steps, const char* text,
                                  std::string_view record, ValueNode* values) {
  std::size_t at = 0;
  for (const PatternStep* step = steps;;) {
    const std::size_t begin = at + step->length;
    if (begin <= record.size() && same_text(record.data() + at, text + step->text, step->length)) {
      if (step->then == PatternStep::Then::end) {
        if (begin == record.size()) return step;
      } else if (const JsonScalar value =
                     scan_value({record.data() + begin, record.size() - begin}, step->then);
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
  for (std::size_t at = 0; at < text.size(); at += Chunk::kSize) {
    const Chunk chunk(text.data() + at);
    const Mask backslashes = chunk.equal('\\');
    quoted = quoted_bytes(chunk.equal('"') & ~escaped_bytes(backslashes, escaping), quoted);
    const Mask stops =
        (chunk.line_breaks() & quoted) | (backslashes & ~quoted) | ~first_bytes(text.size() - at);
    const Mask opening = chunk.like('{');  // as letters do, [ and { differ in one bit
    for (Mask brackets = (opening | chunk.like('}')) & ~quoted & before_first(stops); brackets != 0;
         brackets &= brackets - 1) {
      depth += 2 * (opening >> first_of(brackets) & 1) - 1;
      if (depth == 0) return at + first_of(brackets) + 1;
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
