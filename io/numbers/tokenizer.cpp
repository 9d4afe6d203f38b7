// The vector path from text to numbers, a tile at a time.
//
// A scan turns each 64 bytes into bit masks, which validate them and show where numbers end. It
// copies the eight-byte words before each end into arrays. A second pass then converts a vector of
// words at once, with no branch on any number's length.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>

#include "core/base/fast_path.h"
#include "io/base/bytes.h"
#include "io/numbers/tokens.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/numbers/tokenizer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/mask_bits.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::ScalableTag<std::uint8_t>;
using WordTag = hn::ScalableTag<std::uint64_t>;
using HalfTag = hn::ScalableTag<std::uint32_t>;
using Words = hn::Vec<WordTag>;

constexpr std::size_t kChunk = 64;
constexpr std::size_t kTile = 32 * kChunk;
constexpr std::size_t kMostInTile = kTile / 2 + kChunk;  // with room for a last, partial vector

enum class Outcome : std::uint8_t { done, declined, needs_more_words };

struct Masks {
  std::uint64_t digits = 0;
  std::uint64_t feeds = 0;
  std::uint64_t returns = 0;
  std::uint64_t blanks = 0;
};

HWY_INLINE Masks classify(const char* chunk, std::uint8_t separator) {
  const ByteTag d;
  const hn::RebindToSigned<ByteTag> signed_bytes;
  Masks masks;
  for (std::size_t i = 0; i < kChunk; i += hn::MaxLanes(d)) {
    const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(chunk) + i);
    // The sum moves the digits to the ten smallest signed values.
    const auto moved = hn::BitCast(signed_bytes, hn::Add(bytes, hn::Set(d, 0x80 - '0')));
    masks.digits |= bits_of(d, hn::RebindMask(d, hn::Lt(moved, hn::Set(signed_bytes, -118)))) << i;
    masks.feeds |= bits_of(d, hn::Eq(bytes, hn::Set(d, '\n'))) << i;
    masks.returns |= bits_of(d, hn::Eq(bytes, hn::Set(d, '\r'))) << i;
    masks.blanks |=
        bits_of(d, hn::Or(hn::Eq(bytes, hn::Set(d, ' ')), hn::Eq(bytes, hn::Set(d, separator))))
        << i;
  }
  return masks;
}

// The last eight digits of some numbers, or the eight before those.
struct Digits {
  Words values;  // of each digit, the last in the lowest byte; zero in front of the number
  Words inside;  // has its top bit if all eight bytes are digits
};

// Of the bytes in plain text, only digits have bit 4. With the bytes reversed, a borrow runs
// through the number's digits and stops at the first byte that lacks it.
HWY_INLINE Digits digits_of(Words words) {
  alignas(16) static constexpr std::array<std::uint8_t, 16> kReversed{7,  6,  5,  4,  3,  2,  1, 0,
                                                                      15, 14, 13, 12, 11, 10, 9, 8};
  const WordTag d;
  const ByteTag bytes;
  const auto text =
      hn::TableLookupBytes(hn::BitCast(bytes, words), hn::LoadDup128(bytes, kReversed.data()));
  const Words inside =
      hn::Sub(hn::BitCast(d, hn::AndNot(text, hn::Set(bytes, 0x10))), hn::Set(d, 1));
  return {hn::And(inside, hn::BitCast(d, hn::SaturatedSub(text, hn::Set(bytes, '0')))), inside};
}

// Joins digits into pairs and pairs into fours. Highway has no multiply-add for bytes.
HWY_INLINE hn::Vec<HalfTag> fours_of(Words digits) {
#if HWY_TARGET == HWY_AVX3
  const __m512i pairs = _mm512_maddubs_epi16(digits.raw, _mm512_set1_epi16(0x0A01));
  return {_mm512_madd_epi16(pairs, _mm512_set1_epi32(0x00640001))};
#elif HWY_TARGET == HWY_AVX2
  const __m256i pairs = _mm256_maddubs_epi16(digits.raw, _mm256_set1_epi16(0x0A01));
  return {_mm256_madd_epi16(pairs, _mm256_set1_epi32(0x00640001))};
#else
  const hn::ScalableTag<std::uint16_t> d;
  const HalfTag halves;
  // A lane is low + 256 * high, and is to be low + 10 * high; then the same with 65536 and 100.
  const auto ones = hn::BitCast(d, digits);
  const auto pairs =
      hn::BitCast(halves, hn::Sub(ones, hn::Mul(hn::ShiftRight<8>(ones), hn::Set(d, 256 - 10))));
  return hn::Sub(pairs, hn::Mul(hn::ShiftRight<16>(pairs), hn::Set(halves, 65536 - 100)));
#endif
}

// Multiplies the low half of each word.
HWY_INLINE Words times(Words words, std::uint32_t factor) {
  return hn::MulEven(hn::BitCast(HalfTag(), words), hn::Set(HalfTag(), factor));
}

HWY_INLINE Words value_of(Words digits) {
  const Words fours = hn::BitCast(WordTag(), fours_of(digits));
  return hn::Add(times(hn::ShiftRight<32>(fours), 10000),
                 hn::And(fours, hn::Set(WordTag(), UINT32_MAX)));
}

HWY_INLINE hn::Mask<WordTag> goes_on(Words inside) {
  const hn::RebindToSigned<WordTag> signed_words;
  return hn::RebindMask(WordTag(),
                        hn::Lt(hn::BitCast(signed_words, inside), hn::Zero(signed_words)));
}

// Reads numbers of fewer than 8 * kWords digits.
template <int kWords, bool kLineEnds>
class Tokenizer {
 public:
  Tokenizer(Tokens& tokens, char separator)
      : tokens_(tokens), separator_(static_cast<std::uint8_t>(separator)) {}

  Outcome run(std::string_view text) {
    tokens_.is_wide = kWords > 1;
    tokens_.narrow.resize(0);
    tokens_.wide.resize(0);
    tokens_.line_ends.clear();
    tokens_.line_breaks = 0;
    tokens_.words = 1;
    // One byte past the text is scanned too, as the end of its last number.
    for (std::size_t done = 0; done <= text.size(); done += kTile) {
      const std::size_t count = scan(text.data() + done, text.size() - done);
      if (stray_bytes_ != 0) return Outcome::declined;
      if (!convert(count)) return kWords < 3 ? Outcome::needs_more_words : Outcome::declined;
      numbers_ += static_cast<std::uint32_t>(count);
    }
    return Outcome::done;
  }

 private:
  // A number's last two words are copied as one. A third is its head.
  static constexpr std::size_t kTail = std::min(kWords, 2);

  // Gives how many numbers end in the tile.
  HWY_INLINE std::size_t scan(const char* tile, std::size_t left) {
    Scan state{0,
               0,
               0,
               after_digit_,
               after_return_,
               kLineEnds ? tokens_.line_ends.room(kTile + kChunk) : nullptr};
    const std::uint8_t separator = separator_;
    const std::size_t whole = std::min(kTile, left / kChunk * kChunk);
    for (std::size_t at = 0; at < whole; at += kChunk) {
      prefetch_behind(tile + at);
      scan_chunk(tile + at, classify(tile + at, separator), state);
    }
    if (whole < kTile) {
      const std::uint64_t inside = (std::uint64_t{1} << (left - whole)) - 1;
      const Masks masks = classify(tile + whole, separator);
      scan_chunk(tile + whole,
                 {masks.digits & inside, masks.feeds & inside, masks.returns & inside,
                  masks.blanks | ~inside},
                 state);
    }
    stray_bytes_ = state.stray_bytes;
    after_digit_ = state.after_digit;
    after_return_ = state.after_return;
    tokens_.line_breaks += state.line_breaks;
    if (kLineEnds) tokens_.line_ends.extend_to(state.line_ends + state.line_breaks);
    return state.numbers;
  }

  struct Scan {
    std::size_t numbers;
    std::size_t line_breaks;
    std::uint64_t stray_bytes;
    std::uint64_t after_digit;
    std::uint64_t after_return;
    std::uint32_t* line_ends;
  };

  // The loops work in fixed groups and write past what they need, since a branch on the exact
  // count would be mispredicted.
  HWY_INLINE void scan_chunk(const char* chunk, const Masks& masks, Scan& state) {
    constexpr std::size_t kGroup = 4;
    std::uint64_t ends = ~masks.digits & (masks.digits << 1 | state.after_digit);
    std::uint64_t breaks =
        masks.returns | (masks.feeds & ~(masks.returns << 1 | state.after_return));
    state.stray_bytes |= ~(masks.digits | masks.feeds | masks.returns | masks.blanks);
    state.after_digit = masks.digits >> 63;
    state.after_return = masks.returns >> 63;

    std::size_t line = state.line_breaks;
    state.line_breaks += hwy::PopCount(breaks);
    if constexpr (kLineEnds) {
      do {
        for (std::size_t i = 0; i < 2; ++i, breaks &= breaks - 1) {
          const std::size_t before = state.numbers + hwy::PopCount(ends & (breaks ^ (breaks - 1)));
          state.line_ends[line++] = numbers_ + static_cast<std::uint32_t>(before);
        }
      } while (breaks != 0);
    }

    std::size_t number = state.numbers;
    state.numbers += hwy::PopCount(ends);
    do {
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < kGroup; ++i) {
        const char* end = chunk + take_first(ends);
        std::memcpy(&tails_[kTail * (number + i)], end - 8 * kTail, 8 * kTail);
        if constexpr (kWords == 3) heads_[number + i] = load<std::uint64_t>(end - 24);
      }
      number += kGroup;
    } while (ends != 0);
  }

  // False if a number is too long for this many words, or for 64 bits.
  HWY_INLINE bool convert(std::size_t count) {
    const WordTag d;
    std::fill_n(&tails_[kTail * count], 2 * hn::MaxLanes(d), 0);
    if constexpr (kWords == 3) std::fill_n(&heads_[count], hn::MaxLanes(d), 0);
    if constexpr (kWords == 1) {
      return convert_narrow(count);
    } else {
      return convert_wide(count);
    }
  }

  HWY_INLINE bool convert_narrow(std::size_t count) {
    const WordTag d;
    const HalfTag halves;
    std::uint32_t* out = tokens_.narrow.room(kMostInTile);
    Words any_inside = hn::Zero(d);
    for (std::size_t i = 0; i < count; i += 2 * hn::Lanes(d)) {
      const Digits first = digits_of(hn::Load(d, &tails_[i]));
      const Digits second = digits_of(hn::Load(d, &tails_[i + hn::Lanes(d)]));
      any_inside = hn::Or(any_inside, hn::Or(first.inside, second.inside));
      const auto low = fours_of(first.values);
      const auto high = fours_of(second.values);
      const auto leading = hn::Mul(hn::ConcatOdd(halves, high, low), hn::Set(halves, 10000));
      hn::StoreU(hn::Add(leading, hn::ConcatEven(halves, high, low)), halves, out + i);
    }
    tokens_.narrow.extend_to(out + count);
    return hn::AllFalse(d, goes_on(any_inside));
  }

  HWY_INLINE bool convert_wide(std::size_t count) {
    constexpr Pile kTenToThe16 = 10'000'000'000'000'000;
    const WordTag d;
    Pile* out = tokens_.wide.room(kMostInTile);
    auto needed_last = hn::FirstN(d, 0);
    auto too_long = hn::FirstN(d, 0);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
      const Words first = hn::Load(d, &tails_[2 * i]);
      const Words second = hn::Load(d, &tails_[2 * i + hn::Lanes(d)]);
      const Digits low = digits_of(hn::ConcatOdd(d, second, first));
      const Digits middle = digits_of(hn::ConcatEven(d, second, first));
      const Words middle_value = value_of(hn::IfThenElseZero(goes_on(low.inside), middle.values));
      Words value = hn::Add(value_of(low.values), times(middle_value, 100'000'000));
      const auto past_middle = hn::And(goes_on(low.inside), goes_on(middle.inside));
      if constexpr (kWords == 2) {
        needed_last = hn::Or(needed_last, goes_on(low.inside));
        too_long = hn::Or(too_long, past_middle);
      } else {
        const Digits high = digits_of(hn::Load(d, &heads_[i]));
        const Words top = value_of(hn::IfThenElseZero(past_middle, high.values));
        needed_last = hn::Or(needed_last, past_middle);
        too_long = hn::Or(
            too_long, hn::Or(hn::And(past_middle, goes_on(high.inside)), overflows(top, value)));
        value = hn::Add(hn::Add(value, times(top, kTenToThe16 & UINT32_MAX)),
                        hn::ShiftLeft<32>(times(top, kTenToThe16 >> 32)));
      }
      hn::StoreU(value, d, out + i);
    }
    tokens_.wide.extend_to(out + count);
    tokens_.words = std::max(tokens_.words, hn::AllFalse(d, needed_last) ? kWords - 1 : kWords);
    return hn::AllFalse(d, too_long);
  }

  // Whether top * 10^16 + rest exceeds 2^64-1, which is 1844 * 10^16 + 6744073709551615.
  static HWY_INLINE hn::Mask<WordTag> overflows(Words top, Words rest) {
    const WordTag d;
    const hn::RebindToSigned<WordTag> signed_words;
    const Words carry = hn::ShiftRight<63>(hn::Sub(hn::Set(d, 6744073709551615), rest));
    return hn::RebindMask(
        d, hn::Gt(hn::BitCast(signed_words, hn::Add(top, carry)), hn::Set(signed_words, 1844)));
  }

  Tokens& tokens_;
  std::uint8_t separator_;
  std::uint32_t numbers_ = 0;
  std::uint64_t stray_bytes_ = 0;
  std::uint64_t after_digit_ = 0;
  std::uint64_t after_return_ = 0;
  alignas(64) std::array<std::uint64_t, kTail * kMostInTile> tails_;
  alignas(64) std::array<std::uint64_t, kWords == 3 ? kMostInTile : 0> heads_;
};

template <int kWords>
Outcome attempt(std::string_view text, bool line_ends, Tokens& tokens, char separator) {
  if (line_ends) return Tokenizer<kWords, true>(tokens, separator).run(text);
  return Tokenizer<kWords, false>(tokens, separator).run(text);
}

}  // namespace

bool tokenize(std::string_view text, bool line_ends, Tokens& tokens, char separator) {
  constexpr std::array kAttempts{&attempt<1>, &attempt<2>, &attempt<3>};
  Outcome outcome = Outcome::needs_more_words;
  for (int words = tokens.words; outcome == Outcome::needs_more_words; ++words) {
    outcome = kAttempts[words - 1](text, line_ends, tokens, separator);
  }
  return outcome == Outcome::done;
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

bool tokenize(Simd simd, std::string_view text, bool line_ends, Tokens& tokens, char separator) {
  const auto kernel = NIMSUM_KERNEL(simd, tokenize);
  tokens.offsets.clear();
  tokens.errors.clear();
  tokens.odd.clear();
  tokens.doubtful.clear();
  return took(FastPath::tokenizer, kernel != nullptr && kernel(text, line_ends, tokens, separator));
}

}  // namespace nimsum
#endif
