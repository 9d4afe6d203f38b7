// The AVX-512 versions of the kernels in digit_lanes.h, with the same names. A byte compress lists
// where the numbers end, and byte permutes move their digits into lanes, so no number needs a load
// of its own. Highway 1.0 offers neither instruction for this target, hence the intrinsics.
// Include this after <hwy/highway.h>, so that it is seen once for each instruction set.
#if HWY_TARGET == HWY_AVX3

#include <array>
#include <cstdint>
#include <span>

#include "core/model/types.h"
#include "io/base/bytes.h"
#include "io/scan/byte_masks.h"

HWY_PUSH_ATTRIBUTES(HWY_TARGET_STR ",avx512vbmi,avx512vbmi2")
namespace nimsum::HWY_NAMESPACE::digit_kernels {

// The most numbers that are parsed in one step.
inline constexpr std::size_t kStep = 16;

// How many bytes of text one iteration covers, for numbers of about ten and about twenty digits.
inline constexpr std::size_t kNarrowStride = 112;
inline constexpr std::size_t kWideStride = 96;

// A tile's text, and masks that mark the byte after each number. Two zero masks must follow
// `masks`. The 64 bytes before the tile must be readable, as must kPadding bytes after a partial
// tile.
struct Ends {
  const char* text;
  std::span<const Mask> masks;
};

// These kernels work directly on the masks and accept any bytes, so there is nothing to prepare.
template <std::size_t kTile>
struct EndFinder {
  static_assert(kTile % kNarrowStride == 0 && kTile % kWideStride == 0);

  static Ends among_blanks(const char* tile, std::span<const Mask> masks) { return {tile, masks}; }
  static Ends among_any(const char* tile, std::span<const Mask> masks) { return {tile, masks}; }
};

inline constexpr char kNoDigit = '\x80';

// Loads 64 bytes, and maps each digit to its value and any other byte to kNoDigit.
HWY_INLINE __m512i digit_values(const char* chunk) {
  const __m512i values = _mm512_sub_epi8(_mm512_loadu_si512(chunk), _mm512_set1_epi8('0'));
  return _mm512_mask_mov_epi8(_mm512_set1_epi8(kNoDigit),
                              _mm512_cmplt_epu8_mask(values, _mm512_set1_epi8(10)), values);
}

// Returns a vector whose byte i is kFirst + i / kRun, or kFirst + i % kRun if kRepeat is set.
template <std::size_t kFirst, std::size_t kRun, bool kRepeat = false>
HWY_INLINE __m512i counting_bytes() {
  static constexpr auto kBytes = [] {
    std::array<std::uint8_t, Bytes64::kSize> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i)
      bytes[i] = static_cast<std::uint8_t>(kFirst + (kRepeat ? i % kRun : i / kRun));
    return bytes;
  }();
  return _mm512_loadu_si512(kBytes.data());
}

// Parses one number in each lane, from its last digit to its first.
template <class Lane>
struct Step {
  __m512i before;  // `before` and `now` hold the digit values of 128 consecutive bytes
  __m512i now;
  __m512i offsets;  // where each lane's next digits lie in those bytes, last digit lowest
  __mmask16 open;   // the lanes whose number may have more digits

  // Consumes sizeof(Lane) digits per lane, and returns each group of four as a 32-bit value.
  // Subtracting 1 from a lane's kNoDigit bits borrows through its digits and stops at the first
  // non-digit, which yields a mask of the digits.
  HWY_INLINE __m512i consume_digits() {
    constexpr int kFirstAndSecondNotThird = 0x40;
    const __m512i bytes = _mm512_permutex2var_epi8(before, offsets, now);
    const __m512i others = bytes & _mm512_set1_epi8(kNoDigit);
    offsets = _mm512_sub_epi8(offsets, _mm512_set1_epi8(sizeof(Lane)));
    __m512i digits;
    if constexpr (sizeof(Lane) == 4) {
      const __m512i inside = _mm512_sub_epi32(others, _mm512_set1_epi32(1));
      digits =
          _mm512_maskz_ternarylogic_epi32(open, bytes, inside, others, kFirstAndSecondNotThird);
      open = _mm512_mask_testn_epi32_mask(open, others, others);
    } else {
      const auto lanes = static_cast<__mmask8>(open);
      const __m512i inside = _mm512_sub_epi64(others, _mm512_set1_epi64(1));
      digits =
          _mm512_maskz_ternarylogic_epi64(lanes, bytes, inside, others, kFirstAndSecondNotThird);
      open = _mm512_mask_testn_epi64_mask(lanes, others, others);
    }
    return _mm512_madd_epi16(_mm512_maddubs_epi16(digits, _mm512_set1_epi16(10 << 8 | 1)),
                             _mm512_set1_epi32(100 << 16 | 1));
  }

  // Consumes the next eight digits of each lane, and returns their value.
  HWY_INLINE __m512i consume_eight_digits() {
    const __m512i low = consume_digits();
    if constexpr (sizeof(Lane) == 4) {
      return _mm512_madd_epi16(low | _mm512_maskz_slli_epi32(0xFFFF, consume_digits(), 16),
                               _mm512_set1_epi32(10000 << 16 | 1));
    } else {
      const __m512i both = _mm512_maskz_mov_epi32(0x5555, low | _mm512_bsrli_epi128(low, 2));
      return _mm512_madd_epi16(both, _mm512_set1_epi32(10000 << 16 | 1));
    }
  }
};

// Locates the last digit of each number that ends in the last kStride bytes of a 128-byte window.
// The first kLead bytes of the window hold the leading digits of a number that starts earlier.
template <std::size_t kStride>
struct LastDigits {
  static constexpr std::size_t kLead = 2 * Bytes64::kSize - kStride;

  // `ends` has a bit for each byte of the stride.
  HWY_INLINE explicit LastDigits(const char* ends) {
    const __m512i first_offsets = counting_bytes<kLead - 1, 1>();
    const auto first = load<Mask>(ends);
    offsets = _mm512_mask_compress_epi8(first_offsets, first, first_offsets);
    count = static_cast<unsigned>(hwy::PopCount(first));
    if constexpr (kStride > Bytes64::kSize) {
      const __m512i later_offsets = counting_bytes<kLead - 1 + Bytes64::kSize, 1>();
      const Mask later = load<Mask>(ends + sizeof(Mask)) & first_bytes(kStride - Bytes64::kSize);
      offsets =
          _mm512_mask_expand_epi8(offsets, ~Mask{0} << count,
                                  _mm512_mask_compress_epi8(later_offsets, later, later_offsets));
      count += static_cast<unsigned>(hwy::PopCount(later));
    }
  }

  __m512i offsets;  // of the last digits within the window, one byte for each number
  unsigned count;
};

// Parses all numbers into `out`. Returns the end of the output, or null if a number is too large.
// `values_of(step)` parses one step, and leaves the lanes of oversized numbers set in `step.open`.
// kStride is chosen so that its text usually holds about one step of numbers.
template <class Lane, std::size_t kStride, __m512i (*values_of)(Step<Lane>&)>
HWY_NOINLINE Lane* read_numbers(const Ends ends, Lane* out) {
  constexpr unsigned kLanes = Bytes64::kSize / sizeof(Lane);
  constexpr std::size_t kFetchAhead = 8192;
  const std::size_t size = ends.masks.size() * Bytes64::kSize;
  __mmask16 too_long = 0;
  for (std::size_t at = 0; at < size; at += kStride) {
    const char* text = ends.text + at + kStride - 2 * Bytes64::kSize;
    for (std::size_t i = 0; i < kStride; i += Bytes64::kSize) prefetch_ahead(text + i, kFetchAhead);
    const __m512i before = digit_values(text);
    const __m512i now = digit_values(text + Bytes64::kSize);
    const LastDigits<kStride> last(reinterpret_cast<const char*>(ends.masks.data()) + at / 8);
    const unsigned count = last.count;
    __m512i numbers = counting_bytes<0, sizeof(Lane)>();
    unsigned done = 0;
    do {
      const __m512i offsets = _mm512_maskz_permutexvar_epi8(~Mask{0}, numbers, last.offsets);
      Step<Lane> step{before, now,
                      _mm512_sub_epi8(offsets, counting_bytes<0, sizeof(Lane), true>()),
                      static_cast<__mmask16>(_bzhi_u32((1U << kLanes) - 1, count - done))};
      _mm512_storeu_si512(out + done, values_of(step));
      too_long |= step.open;
      numbers = _mm512_add_epi8(numbers, _mm512_set1_epi8(kLanes));
      done += kLanes;
    } while (done < count);
    out += count;
  }
  return too_long == 0 ? out : nullptr;
}

HWY_INLINE __m512i short_values(Step<std::uint32_t>& step) { return step.consume_eight_digits(); }

HWY_INLINE __m512i narrow_values(Step<std::uint32_t>& step) {
  const __m512i low = step.consume_eight_digits();
  const __m512i top = step.consume_digits();
  step.open |= _mm512_cmpge_epu32_mask(top, _mm512_set1_epi32(42));
  return _mm512_add_epi32(low, _mm512_mullo_epi32(top, _mm512_set1_epi32(100'000'000)));
}

template <std::size_t kWords>
HWY_INLINE __m512i wide_values(Step<Pile>& step) {
  constexpr Pile kTenToThe16 = 10'000'000'000'000'000;
  const __m512i low = step.consume_eight_digits();
  const __m512i values = _mm512_add_epi64(
      low,
      _mm512_maskz_mul_epu32(0xFF, step.consume_eight_digits(), _mm512_set1_epi64(100'000'000)));
  if constexpr (kWords == 2) return values;
  // If `top` is at most 1844, as in 2^64-1, then top * 10^16 fits and only the sum can overflow.
  const __m512i top = step.consume_eight_digits();
  const __m512i sum =
      _mm512_add_epi64(values, _mm512_mullo_epi64(top, _mm512_set1_epi64(kTenToThe16)));
  step.open |= _mm512_cmpgt_epu64_mask(top, _mm512_set1_epi64(kLargestPile / kTenToThe16)) |
               _mm512_cmplt_epu64_mask(sum, values);
  return sum;
}

inline constexpr auto read_short = read_numbers<std::uint32_t, Bytes64::kSize, short_values>;
inline constexpr auto read_narrow = read_numbers<std::uint32_t, kNarrowStride, narrow_values>;
template <std::size_t kWords>
inline constexpr auto read_wide =
    read_numbers<Pile, kWords == 2 ? Bytes64::kSize : kWideStride, wide_values<kWords>>;

}  // namespace nimsum::HWY_NAMESPACE::digit_kernels
HWY_POP_ATTRIBUTES
#endif
