#include "io/scan/plain_numbers.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/kernels/targets.h"
#include "core/model/types.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/scan/plain_numbers.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/scan/plain_list.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {

namespace {

// Tracks the fractional parts of the numbers in a text, one 64-byte chunk at a time.
class Fractions {
 public:
  // Advances to the next chunk. Returns its decimal points and the digits after them.
  HWY_INLINE Mask add(Mask points, Mask digits) {
    before_ = now_;
    now_ = {points, digits & ~(digits + following(points, before_.points | before_.decimals)),
            digits};
    return points | now_.decimals;
  }

  // Returns the bytes of the current chunk that show a number is not whole, or may have a thousands
  // separator as in `1.000`.
  [[nodiscard]] HWY_INLINE Mask errors(Mask zeros) const {
    const Mask after_units =
        following(now_.digits & ~now_.decimals, before_.digits & ~before_.decimals);
    const Mask after_three = following(now_.points, before_.points, 4) & ~now_.digits &
                             following(now_.decimals, before_.decimals, 2) &
                             following(now_.decimals, before_.decimals);
    return (now_.points & ~after_units) | (now_.decimals & ~zeros) | after_three;
  }

  // Returns the decimal points of the current chunk that follow 16 or more digits. A double may not
  // hold such a number exactly.
  [[nodiscard]] HWY_INLINE Mask too_long() const {
    Uint128 run = Uint128{now_.digits} << 64 | before_.digits;
    for (int length = 1; length < 16; length *= 2) run &= run << length;
    return now_.points & static_cast<Mask>(run >> 63);
  }

 private:
  struct Masks {
    Mask points = 0;
    Mask decimals = 0;
    Mask digits = 0;
  };

  Masks before_;
  Masks now_;
};

// The kinds of separator seen between the numbers of a list, classified as the lexer does.
struct ListGaps {
  Mask spaces = 0;
  Mask commas = 0;
  Mask spaced_commas = 0;
  Mask semicolons = 0;

  [[nodiscard]] HWY_INLINE bool are_alike() const {
    return int{spaces != 0} + int{commas != 0} + int{spaced_commas != 0} + int{semicolons != 0} < 2;
  }
};

// Whether the text could be one number with thousands separators or a decimal comma, such as
// `1,234` or `3,0`.
HWY_INLINE bool may_be_one_number(std::string_view text) {
  if (text.ends_with(",0")) return text.find(',') == text.size() - 2;
  std::size_t end = text.size();
  while (end > 4 && text[end - 4] == ',' && is_digit(text[end - 2])) end -= 4;
  return end < 4 && end < text.size();
}

// Whether the text is a list of numbers with only one kind of separator. The loop also covers the
// offset just past the text, where a fraction or a separator may end.
template <bool kFloats>
HWY_INLINE bool is_plain_sequence(std::string_view text, bool bracketed) {
  Fractions fractions;
  ListGaps gaps;
  Mask wrong = 0;
  Mask padded = 0;
  Mask last_numbers = 0;
  Mask last_commas = 0;
  Mask last_first_zeros = 0;
  for (std::size_t at = 0; at <= text.size(); at += Bytes64::kSize) {
    const Bytes64 chunk(text.data() + at);
    const Mask inside = first_bytes(text.size() - at);
    const Mask digits = chunk.digits() & inside;
    const Mask zeros = chunk.equal('0') & inside;
    const Mask spaces = chunk.equal(' ') & inside;
    const Mask commas = chunk.equal(',') & inside;
    const Mask semicolons = chunk.equal(';') & inside;
    Mask numbers = digits;
    if constexpr (kFloats) {
      numbers |= fractions.add(chunk.equal('.') & inside, digits);
      wrong |= fractions.errors(zeros);
    }
    const Mask after_numbers = following(numbers, std::exchange(last_numbers, numbers));
    const Mask after_commas = following(commas, std::exchange(last_commas, commas));
    const Mask first_zeros = zeros & ~after_numbers;
    const Mask after_first_zeros =
        following(first_zeros, std::exchange(last_first_zeros, first_zeros));
    wrong |= inside & ~(numbers | spaces | ((commas | semicolons) & after_numbers));
    wrong |= after_first_zeros & zeros;  // the lexer warns about `1 000`
    padded |= after_first_zeros & digits;
    gaps.spaces |= spaces & after_numbers;
    gaps.commas |= digits & after_commas;
    gaps.spaced_commas |= spaces & after_commas;
    gaps.semicolons |= semicolons;
  }
  if (wrong != 0 || !gaps.are_alike()) return false;
  return gaps.commas == 0 || (padded == 0 && (bracketed || !may_be_one_number(text)));
}

}  // namespace

std::size_t plain_list(std::string_view text) {
  thread_local ListStyle style;
  return scan_plain_list(text, style);
}

std::size_t plain_cells(std::string_view text, char separator) {
  Fractions fractions;
  Mask any_points = 0;
  Mask last_numbers = 0;
  Mask wrong = 0;
  std::size_t end = 0;
  std::size_t first_gap = text.size();
  for (std::size_t at = 0; at <= text.size(); at += Bytes64::kSize) {
    const Bytes64 chunk(text.data() + at);
    const Mask inside = first_bytes(text.size() - at);
    const Mask separators = chunk.equal(separator) & inside;
    const Mask points = chunk.equal('.') & inside & ~separators;
    Mask numbers = chunk.digits() & inside;
    numbers |= fractions.add(points, numbers);
    any_points |= points;
    if (any_points != 0) wrong |= fractions.errors(chunk.equal('0'));
    const Mask gaps = separators & ~following(numbers, std::exchange(last_numbers, numbers));
    wrong |= inside & ~(numbers | separators);
    first_gap = std::min(first_gap, gaps != 0 ? at + lowest_bit_index(gaps) : first_gap);
    end = numbers != 0 ? at + static_cast<std::size_t>(std::bit_width(numbers)) : end;
  }
  return wrong == 0 && end <= first_gap ? end : 0;
}

std::string_view plain_numbers(std::string_view text) {
  const bool bracketed = (text.starts_with('[') && text.ends_with(']')) ||
                         (text.starts_with('(') && text.ends_with(')'));
  if (bracketed) text = {text.data() + 1, text.size() - 2};
  if (bracketed && text.ends_with(',')) text.remove_suffix(1);  // as in Python's `(3,)`
  if (text.empty() || !(is_digit(text.back()) || text.back() == '.')) return {};
  const bool floats = (Bytes64(text.data()).equal('.') & first_bytes(text.size())) != 0;
  const bool plain = (!floats && is_plain_sequence<false>(text, bracketed)) ||
                     is_plain_sequence<true>(text, bracketed);
  return plain ? text : std::string_view();
}

bool tidy_numbers(Bytes& text) {
  const hn::ScalableTag<std::uint8_t> d;
  Fractions fractions;
  Mask too_long = 0;
  for (std::size_t at = 0; at < text.size(); at += Bytes64::kSize) {
    const Bytes64 chunk(&text[at]);
    const Mask points = chunk.equal('.') & first_bytes(text.size() - at);
    const Mask blanks = fractions.add(points, chunk.digits()) | chunk.equal(';');
    too_long |= fractions.too_long();
    for (std::size_t i = 0; i < Bytes64::kSize; i += hn::MaxLanes(d)) {
      auto* lanes = reinterpret_cast<std::uint8_t*>(&text[at] + i);
      const auto bits = std::bit_cast<std::array<std::uint8_t, 8>>(blanks >> i);
      const auto blank = hn::LoadMaskBits(d, bits.data());
      hn::StoreU(hn::IfThenElse(blank, hn::Set(d, ' '), hn::LoadU(d, lanes)), d, lanes);
    }
  }
  return too_long == 0;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

NumberScans::NumberScans(Simd simd)
    : list(NIMSUM_KERNEL(simd, plain_list)),
      cells(NIMSUM_KERNEL(simd, plain_cells)),
      numbers(NIMSUM_KERNEL(simd, plain_numbers)),
      tidy(NIMSUM_KERNEL(simd, tidy_numbers)) {
  if (list != nullptr) return;
  list = [](std::string_view /*text*/) { return std::size_t{0}; };
  cells = [](std::string_view /*text*/, char /*separator*/) { return std::size_t{0}; };
  numbers = [](std::string_view /*text*/) { return std::string_view(); };
  tidy = [](Bytes& /*text*/) { return true; };
}

}  // namespace nimsum
#endif
