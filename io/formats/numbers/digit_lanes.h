// Kernels that parse numbers, given where they end in a text. They work a vector at a time and
// never branch on a number's length. AVX-512 uses digit_permutes.h instead.
// Include this after <hwy/highway.h>. It is compiled once for each instruction set.
#if defined(NIMSUM_DIGIT_LANES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NIMSUM_DIGIT_LANES_H
#undef NIMSUM_DIGIT_LANES_H
#else
#define NIMSUM_DIGIT_LANES_H
#endif

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "core/model/types.h"
#include "io/base/bytes.h"
#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS && HWY_TARGET != HWY_AVX3
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE::digit_kernels {

using ByteTag = hn::ScalableTag<std::uint8_t>;
using HalfTag = hn::Repartition<std::uint32_t, ByteTag>;
using WordTag = hn::Repartition<std::uint64_t, ByteTag>;
using Halves = hn::Vec<HalfTag>;
using Words = hn::Vec<WordTag>;

// How many numbers are parsed in one step.
inline constexpr std::size_t kStep = hn::MaxLanes(HalfTag());
// How many bytes before a number's end may be loaded.
inline constexpr std::size_t kReach = 24;

// The offsets at which numbers end in a text. Every non-digit in the text must have bit 4 (0x10)
// clear, as spaces, commas and line breaks do. The last offset is repeated to fill a whole step.
struct Ends {
  const char* text;
  const std::uint16_t* offsets;
  std::size_t count;
};

// If byte `i` of a 64-byte chunk's mask has the value `v`, then the offsets of its set bits start
// at kEndOffsets[i][4 * v]. Two number ends are never adjacent, so a byte has at most four.
inline constexpr auto kEndOffsets = [] {
  std::array<std::array<std::uint16_t, 4 * 256>, 8> offsets{};
  for (std::size_t byte = 0; byte < 256; ++byte) {
    for (std::size_t bit = 0, at = 4 * byte; bit < 8 && (byte & byte << 1) == 0; ++bit) {
      if ((byte >> bit & 1) == 0) continue;
      for (std::size_t i = 0; i < 8; ++i) offsets[i][at] = static_cast<std::uint16_t>(8 * i + bit);
      ++at;
    }
  }
  return offsets;
}();

// Converts masks that mark the byte after each number of a tile into a list of offsets. One mask
// past the end, and the 64 bytes before the tile, must be readable.
template <std::size_t kTile>
class EndFinder {
 public:
  // For a tile whose only separators are white space and commas. It never branches on the number of
  // set bits. It also prefetches a later tile, since this step best hides the memory latency.
  HWY_INLINE Ends among_blanks(const char* tile, std::span<const Mask> masks) {
    const hn::FixedTag<std::uint16_t, 8> d;
    const hn::Half<decltype(d)> half;
    auto base = hn::Zero(d);
    std::uint16_t* out = offsets_.data();
    // Each mask is loaded one iteration early, so that no store waits for the load.
    const Mask* ahead = masks.data();
    Mask next = *ahead;
    for (std::size_t chunk = 0; chunk < masks.size(); ++chunk) {
      prefetch_ahead(tile + chunk * Bytes64::kSize, 2 * kTile);
      const Mask mask = std::exchange(next, *++ahead);
      HWY_UNROLL(8)
      for (std::size_t i = 0; i < 8; ++i) {
        const std::size_t byte = mask >> 8 * i & 0xFF;
        const auto offsets = hn::Add(base, hn::LoadU(d, &kEndOffsets[i][4 * byte]));
        hn::StoreU(hn::LowerHalf(half, offsets), half, out);
        out += hwy::PopCount(byte);
      }
      base = hn::Add(base, hn::Set(d, Bytes64::kSize));
    }
    const auto count = static_cast<std::size_t>(out - offsets_.data());
    if (count > 0) std::fill_n(out, kStep, out[-1]);
    return {tile, offsets_.data(), count};
  }

  // For a tile with any bytes. The kernels would mistake `[`, `;` and some letters for digits, so
  // they get a copy in which every non-digit is zero.
  HWY_INLINE Ends among_any(const char* tile, std::span<const Mask> masks) {
    const hn::RebindToSigned<ByteTag> d;
    const auto* from = reinterpret_cast<const std::int8_t*>(tile - Bytes64::kSize);
    for (std::size_t at = 0; at < (masks.size() + 1) * Bytes64::kSize; at += hn::MaxLanes(d)) {
      const auto bytes = hn::LoadU(d, from + at);
      hn::StoreU(hn::IfThenElseZero(are_digits(d, bytes), bytes), d,
                 reinterpret_cast<std::int8_t*>(&digits_[at]));
    }
    Ends ends = among_blanks(tile, masks);
    ends.text = &digits_[Bytes64::kSize];
    return ends;
  }

 private:
  alignas(Bytes64::kSize) std::array<char, Bytes64::kSize + kTile> digits_;
  std::array<std::uint16_t, kTile / 2 + kStep> offsets_;
};

// Loads the text of kStep numbers. Numbers are assigned to lanes so that the results come out in
// order without a shuffle across vectors.
template <class Value>
struct Step {
  const char* text;
  const std::uint16_t* offsets;

  [[nodiscard]] HWY_INLINE const char* end_of(std::size_t lane) const {
    return text + offsets[sizeof(Value) == 4 ? lane : lane / 2 + lane % 2 * kStep / 2];
  }

  // For lanes `lane` and `lane + 1` of each group of four, loads the eight bytes that start `back`
  // bytes before the number's end.
  [[nodiscard]] HWY_INLINE Words words(std::size_t lane, std::size_t back) const {
    const WordTag d;
    const auto even = hn::Set(d, load<std::uint64_t>(end_of(lane) - back));
    const Words lower = hn::OddEven(hn::Set(d, load<std::uint64_t>(end_of(lane + 1) - back)), even);
    if constexpr (kStep == 4) return lower;
    const Words upper = hn::OddEven(hn::Set(d, load<std::uint64_t>(end_of(lane + 5) - back)),
                                    hn::Set(d, load<std::uint64_t>(end_of(lane + 4) - back)));
    return hn::ConcatUpperLower(d, upper, lower);
  }

  // Returns {words(lane, 16), words(lane, 8)}, using half as many loads.
  [[nodiscard]] HWY_INLINE std::array<Words, 2> last_two_words(std::size_t lane) const {
    const Words even = last_sixteen_bytes(lane);
    const Words odd = last_sixteen_bytes(lane + 1);
    return {hn::InterleaveLower(WordTag(), even, odd), hn::InterleaveUpper(WordTag(), even, odd)};
  }

  [[nodiscard]] HWY_INLINE Words last_sixteen_bytes(std::size_t lane) const {
    const ByteTag d;
    auto bytes = hn::LoadDup128(d, reinterpret_cast<const std::uint8_t*>(end_of(lane) - 16));
    if constexpr (kStep == 8) {
      const auto* upper = reinterpret_cast<const std::uint8_t*>(end_of(lane + 4) - 16);
      bytes = hn::ConcatUpperLower(d, hn::LoadDup128(d, upper), bytes);
    }
    return hn::BitCast(WordTag(), bytes);
  }
};

// Four or eight decimal places of the number in each lane.
template <class V>
struct Digits {
  V values;  // a digit's value in each byte, last digit lowest; zero before the number's start
  V inside;  // a lane's top bit is set if all its bytes are digits, so the number may be longer
};

// Extracts the digits at the end of each lane. The bytes are reversed and 1 is subtracted from
// their non-digit bits: the borrow runs through the digits and stops at the first non-digit.
template <class V>
HWY_INLINE Digits<V> digits_of(V text) {
  alignas(16) static constexpr auto kReversed = [] {
    std::array<std::uint8_t, 16> order{};
    for (std::uint8_t i = 0; i < 16; ++i) order[i] = i ^ (sizeof(hn::TFromV<V>) - 1);
    return order;
  }();
  const hn::DFromV<V> d;
  const ByteTag bytes;
  const auto reversed =
      hn::TableLookupBytes(hn::BitCast(bytes, text), hn::LoadDup128(bytes, kReversed.data()));
  const V inside =
      hn::Sub(hn::BitCast(d, hn::AndNot(reversed, hn::Set(bytes, 0x10))), hn::Set(d, 1));
  return {hn::And(inside, hn::BitCast(d, hn::SaturatedSub(reversed, hn::Set(bytes, '0')))), inside};
}

// Returns all ones in the lanes whose top bit is set, and zero in the others.
template <class V>
HWY_INLINE V where_top_bit(V lanes) {
  const hn::RebindToSigned<hn::DFromV<V>> d;
  return hn::BitCast(hn::DFromV<V>(),
                     hn::VecFromMask(d, hn::Lt(hn::BitCast(d, lanes), hn::Zero(d))));
}

template <class V>
HWY_INLINE bool any_top_bit(V lanes) {
  const hn::DFromV<V> d;
  return !hn::AllTrue(d, hn::Eq(where_top_bit(lanes), hn::Zero(d)));
}

// Extracts the next higher decimal places from `text`. They are zero in lanes where the lower
// places were not all digits, since the number starts within those.
template <class V>
HWY_INLINE Digits<V> digits_before(V later_inside, V text) {
  return digits_of(hn::And(text, where_top_bit(later_inside)));
}

// `upper_halves` collects the upper 32 bits of each word. `join_fours` and `join_eights` combine
// four or eight digit values into a number. Where there are two arguments, `first` supplies the
// first two of every four result lanes and `second` the other two. AVX2 uses intrinsics, because
// Highway offers neither that lane order nor a multiply-add for bytes.
#if HWY_TARGET == HWY_AVX2
HWY_INLINE Halves upper_halves(Words first, Words second) {
  return {_mm256_castps_si256(
      _mm256_shuffle_ps(_mm256_castsi256_ps(first.raw), _mm256_castsi256_ps(second.raw), 0xDD))};
}

HWY_INLINE Halves join_fours(Halves digits) {
  const __m256i pairs = _mm256_maddubs_epi16(digits.raw, _mm256_set1_epi16(0x0A01));
  return {_mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))};
}

HWY_INLINE Halves join_eights(Words first, Words second) {
  const __m256i fours =
      _mm256_packus_epi32(join_fours({first.raw}).raw, join_fours({second.raw}).raw);
  return {_mm256_madd_epi16(fours, _mm256_set1_epi32(10000 << 16 | 1))};
}
#else
HWY_INLINE Halves upper_halves(Words first, Words second) {
  const HalfTag d;
  return hn::ConcatOdd(d, hn::BitCast(d, second), hn::BitCast(d, first));
}

// Turns each 16-bit lane from low + 256 * high into low + 10 * high, and then each 32-bit lane from
// low + 65536 * high into low + 100 * high.
HWY_INLINE Halves join_fours(Halves digits) {
  const HalfTag d;
  const hn::Repartition<std::uint16_t, HalfTag> shorts;
  const auto ones = hn::BitCast(shorts, digits);
  const auto pairs =
      hn::BitCast(d, hn::Sub(ones, hn::Mul(hn::ShiftRight<8>(ones), hn::Set(shorts, 256 - 10))));
  return hn::Sub(pairs, hn::Mul(hn::ShiftRight<16>(pairs), hn::Set(d, 65536 - 100)));
}

HWY_INLINE Halves join_eights(Words first, Words second) {
  const HalfTag d;
  const Halves low = join_fours(hn::BitCast(d, first));
  const Halves high = join_fours(hn::BitCast(d, second));
  return hn::Add(hn::Mul(hn::ConcatOdd(d, high, low), hn::Set(d, 10000)),
                 hn::ConcatEven(d, high, low));
}
#endif

// Each read_ kernel below parses the numbers into `out` and returns the end of its output, or null
// if a number is too large for that kernel. It may write up to kStep values past that end.

// Parses numbers of up to seven digits.
HWY_NOINLINE std::uint32_t* read_short(const Ends ends, std::uint32_t* out) {
  Words too_long = hn::Zero(WordTag());
  for (std::size_t i = 0; i < ends.count; i += kStep) {
    const Step<std::uint32_t> step{ends.text, ends.offsets + i};
    const Digits first = digits_of(step.words(0, 8));
    const Digits second = digits_of(step.words(2, 8));
    too_long = hn::Or(too_long, hn::Or(first.inside, second.inside));
    hn::StoreU(join_eights(first.values, second.values), HalfTag(), out + i);
  }
  return any_top_bit(too_long) ? nullptr : out + ends.count;
}

// Parses numbers below 4.2 * 10^9, which is nearly the whole 32-bit range.
HWY_NOINLINE std::uint32_t* read_narrow(const Ends ends, std::uint32_t* out) {
  const HalfTag d;
  Halves too_long = hn::Zero(d);
  Halves largest = hn::Zero(d);
  for (std::size_t i = 0; i < ends.count; i += kStep) {
    const Step<std::uint32_t> step{ends.text, ends.offsets + i};
    const auto [first_lead, first_tail] = step.last_two_words(0);
    const auto [second_lead, second_tail] = step.last_two_words(2);
    const Digits first = digits_of(first_tail);
    const Digits second = digits_of(second_tail);
    const Digits lead = digits_before(upper_halves(first.inside, second.inside),
                                      upper_halves(first_lead, second_lead));
    const Halves upper = join_fours(lead.values);
    too_long = hn::Or(too_long, lead.inside);
    largest = hn::Max(largest, upper);
    hn::StoreU(
        hn::Add(hn::Mul(upper, hn::Set(d, 100'000'000)), join_eights(first.values, second.values)),
        d, out + i);
  }
  const bool fits = !any_top_bit(too_long) && hn::AllTrue(d, hn::Lt(largest, hn::Set(d, 42)));
  return fits ? out + ends.count : nullptr;
}

// A number as three places in base 10^8.
template <class Place>
struct Places {
  Place low;
  Place middle;
  Place top;
};

// Extracts the digits for lanes `lane` and `lane + 1` of each group of four. If kWords is 2, `top`
// is a copy of `middle`.
template <std::size_t kWords>
HWY_INLINE Places<Digits<Words>> digits_at(const Step<Pile> step, std::size_t lane) {
  const auto [lead, tail] = step.last_two_words(lane);
  const Digits low = digits_of(tail);
  const Digits middle = digits_before(low.inside, lead);
  return {low, middle,
          kWords == 3 ? digits_before(middle.inside, step.words(lane, kReach)) : middle};
}

// Parses numbers that have fewer than 8 * kWords digits and are at most 2^64-1.
template <std::size_t kWords>
HWY_NOINLINE Pile* read_wide(const Ends ends, Pile* out) {
  constexpr Pile kTenToThe16 = 10'000'000'000'000'000;
  const WordTag d;
  const auto times = [](Words words, std::uint32_t factor) {
    return hn::MulEven(hn::BitCast(HalfTag(), words), hn::Set(HalfTag(), factor));
  };
  Words too_long = hn::Zero(d);
  for (std::size_t i = 0; i < ends.count; i += kStep) {
    const auto first = digits_at<kWords>({ends.text, ends.offsets + i}, 0);
    const auto second = digits_at<kWords>({ends.text, ends.offsets + i}, 2);
    too_long = hn::Or(too_long, hn::Or(first.top.inside, second.top.inside));
    const Places<Halves> places{join_eights(first.low.values, second.low.values),
                                join_eights(first.middle.values, second.middle.values),
                                join_eights(first.top.values, second.top.values)};
    for (const std::size_t odd : {0, 1}) {
      const auto place = [&](Halves halves) {
        const Words both = hn::BitCast(d, halves);
        return odd == 1 ? hn::ShiftRight<32>(both) : hn::And(both, hn::Set(d, UINT32_MAX));
      };
      Words values = hn::Add(place(places.low), times(place(places.middle), 100'000'000));
      if constexpr (kWords == 3) {
        // 2^64-1 is 1844 * 10^16 plus a remainder. `carry` is 1 if the low 16 digits exceed that
        // remainder, so the number fits if top + carry <= 1844.
        const Words carry =
            hn::ShiftRight<63>(hn::Sub(hn::Set(d, kLargestPile % kTenToThe16), values));
        const Words top = place(places.top);
        too_long =
            hn::Or(too_long, hn::Sub(hn::Set(d, kLargestPile / kTenToThe16), hn::Add(top, carry)));
        values = hn::Add(hn::Add(values, times(top, kTenToThe16 & UINT32_MAX)),
                         hn::ShiftLeft<32>(times(top, kTenToThe16 >> 32)));
      }
      hn::StoreU(values, d, out + i + odd * kStep / 2);
    }
  }
  return any_top_bit(too_long) ? nullptr : out + ends.count;
}

}  // namespace nimsum::HWY_NAMESPACE::digit_kernels
HWY_AFTER_NAMESPACE();
#endif
#endif
