// The vector path from text to numbers, a tile at a time.
//
// A scan checks every byte, and writes down where the numbers end. They are then read as narrowly
// as they allow, while the tile is in the first-level cache.
//
// The text may be a mapped file that changes meanwhile. That spoils the numbers and nothing else,
// since no bound depends on reading a byte twice.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>

#include "core/base/fast_path.h"
#include "io/base/bytes.h"
#include "io/formats/numbers/tokens.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/formats/numbers/tokenizer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/formats/numbers/digit_lanes.h"
#include "io/scan/chunk.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

using ByteTag = hn::ScalableTag<std::uint8_t>;

// A byte can count the line breaks that one lane of any vector sees in a tile.
constexpr std::size_t kTile = 63 * Chunk::kSize;
constexpr std::size_t kMostInTile = kTile / 2 + digit_lanes::kStep;
using TileMasks = std::array<Mask, kTile / Chunk::kSize + 1>;

// For each byte of a chunk's mask and each of its values, the offsets of its bits. Ends never
// touch, so there are at most four.
constexpr auto kEndOffsets = [] {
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

// Writes the offsets of the masks' bits and gives how many, with no branch on their number. It also
// fetches a later tile, since this is the step that leaves memory most time to answer.
HWY_INLINE std::size_t append_ends(const char* tile, const TileMasks& masks, std::size_t chunks,
                                   std::uint16_t* ends) {
  const hn::FixedTag<std::uint16_t, 8> d;
  const hn::Half<decltype(d)> half;
  auto base = hn::Zero(d);
  std::uint16_t* out = ends;
  // Each mask is loaded a round early, so that no store waits for it.
  Mask next = masks[0];
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
    prefetch_ahead(tile + chunk * Chunk::kSize, 2 * kTile);
    const Mask mask = std::exchange(next, masks[chunk + 1]);
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < 8; ++i) {
      const std::size_t byte = mask >> 8 * i & 0xFF;
      const auto offsets = hn::Add(base, hn::LoadU(d, &kEndOffsets[i][4 * byte]));
      hn::StoreU(hn::LowerHalf(half, offsets), half, out);
      out += hwy::PopCount(byte);
    }
    base = hn::Add(base, hn::Set(d, Chunk::kSize));
  }
  return static_cast<std::size_t>(out - ends);
}

// The entry for the low four bits of each byte. An x86 looks at no more bits by itself.
HWY_INLINE hn::Vec<ByteTag> look_up(hn::Vec<ByteTag> table, hn::Vec<ByteTag> bytes) {
  return hn::TableLookupBytes(table, HWY_ARCH_X86 ? bytes : hn::And(bytes, hn::Set(ByteTag(), 15)));
}

template <bool kLineEnds>
class Tokenizer {
 public:
  Tokenizer(Tokens& tokens, char separator) : tokens_(tokens), separator_(separator) {
    for (const char blank : {' ', '\n'}) allow(blank);
    tokens_.may_have_tabs = false;
    if (separator != '\t') allow(separator);
  }

  bool run(std::string_view text) {
    tokens_.is_wide = false;
    tokens_.narrow.resize(0);
    tokens_.wide.resize(0);
    tokens_.line_ends.clear();
    tokens_.line_breaks = 0;
    // One byte past the text is scanned too, as the end of its last number.
    for (std::size_t done = 0; done <= text.size(); done += kTile) {
      const std::size_t left = text.size() - done;
      const std::size_t size = std::min(kTile, (left / Chunk::kSize + 1) * Chunk::kSize);
      const char* tile = done > 0 && left >= kTile ? &text[done] : between_spaces(text, done);
      if (!scan(tile, size) || !read_numbers(tile)) return false;
    }
    return true;
  }

 private:
  // From the quickest way of reading numbers to the one that takes all.
  enum class Width : std::uint8_t { seven_digits, narrow, fifteen_digits, any };

  // Blanks differ in their low four bits, so one look-up checks for all.
  void allow(char blank) { blanks_[blank & 0x0F] = static_cast<std::uint8_t>(blank); }

  // The first and last tile are copied, so that nothing outside the text is ever loaded.
  const char* between_spaces(std::string_view text, std::size_t done) {
    const std::size_t before = std::min(done, Chunk::kSize);
    char* tile = &edge_[Chunk::kSize];
    std::fill_n(edge_.begin(), Chunk::kSize, ' ');
    char* end = tile - before + text.copy(tile - before, before + kTile, done - before);
    std::fill_n(end, Chunk::kSize, ' ');
    return tile;
  }

  // Returns cost time, and so do tabs for the caller. So each is let in only once it has been met.
  bool scan(const char* tile, std::size_t size) {
    if (with_returns_ ? scan_tile<true>(tile, size) : scan_tile<false>(tile, size)) return true;
    const auto has = [tile, size](char c) { return std::memchr(tile, c, size) != nullptr; };
    if (!with_returns_ && has('\r')) {
      with_returns_ = true;
      allow('\r');
    } else if (!tokens_.may_have_tabs && separator_ == '\t') {
      tokens_.may_have_tabs = true;
      allow('\t');
    } else {
      return false;
    }
    return scan(tile, size);
  }

  // False for a byte that has no place here.
  template <bool kReturns>
  HWY_NOINLINE bool scan_tile(const char* tile, std::size_t size) {
    const ByteTag d;
    const hn::RebindToSigned<ByteTag> signed_bytes;
    const auto blanks = hn::LoadDup128(d, blanks_.data());
    auto good = hn::FirstN(d, hn::Lanes(d));
    auto break_counts = hn::Zero(d);
    Mask last_digits = last_digits_;
    std::uint32_t* line_ends = kLineEnds ? tokens_.line_ends.room(kTile + 2) : nullptr;
    std::size_t numbers = size_of(tokens_.numbers());
    for (std::size_t at = 0; at < size; at += Chunk::kSize) {
      Mask digits = 0;
      Mask breaks = 0;
      for (std::size_t i = 0; i < Chunk::kSize; i += hn::MaxLanes(d)) {
        const auto* lanes = reinterpret_cast<const std::uint8_t*>(tile + at + i);
        const auto bytes = hn::LoadU(d, lanes);
        const auto digit =
            hn::RebindMask(d, are_digits(signed_bytes, hn::BitCast(signed_bytes, bytes)));
        good = hn::And(good, hn::Or(digit, hn::Eq(look_up(blanks, bytes), bytes)));
        digits |= bits_of(d, digit) << i;

        auto line_break = hn::Eq(bytes, hn::Set(d, '\n'));
        if constexpr (kReturns) {
          line_break = hn::AndNot(hn::Eq(hn::LoadU(d, lanes - 1), hn::Set(d, '\r')), line_break);
          line_break = hn::Or(line_break, hn::Eq(bytes, hn::Set(d, '\r')));
        }
        if constexpr (kLineEnds) {
          breaks |= bits_of(d, line_break) << i;
        } else {
          break_counts = hn::Sub(break_counts, hn::VecFromMask(d, line_break));
        }
      }
      const Mask stops = ~digits & following(digits, std::exchange(last_digits, digits));
      if constexpr (kLineEnds) {
        line_ends = append_line_ends(breaks, stops, numbers, line_ends);
        numbers += hwy::PopCount(stops);
      }
      masks_[at / Chunk::kSize] = stops;
    }
    if (!hn::AllTrue(d, good)) return false;
    last_digits_ = last_digits;
    count_ = append_ends(tile, masks_, size / Chunk::kSize, ends_.data());
    if constexpr (kLineEnds) {
      tokens_.line_ends.extend_to(line_ends);
      tokens_.line_breaks = tokens_.line_ends.size();
    } else {
      const hn::Repartition<std::uint64_t, ByteTag> words;
      tokens_.line_breaks += hn::GetLane(hn::SumOfLanes(words, hn::SumsOf8(break_counts)));
    }
    return true;
  }

  // It writes two at a time, since a branch on the exact count would be mispredicted.
  static HWY_INLINE std::uint32_t* append_line_ends(Mask breaks, Mask stops, std::size_t numbers,
                                                    std::uint32_t* out) {
    std::uint32_t* end = out + hwy::PopCount(breaks);
    do {
      for (std::size_t i = 0; i < 2; ++i, breaks &= breaks - 1)
        *out++ =
            static_cast<std::uint32_t>(numbers + hwy::PopCount(stops & (breaks ^ (breaks - 1))));
    } while (breaks != 0);
    return end;
  }

  // A number that is too long for one width makes the rest of the text take the next.
  bool read_numbers(const char* tile) {
    using namespace digit_lanes;
    if (count_ == 0) return true;
    std::fill_n(&ends_[count_], kStep, ends_[count_ - 1]);
    const Ends ends{tile, ends_.data(), count_};
    const auto read = [&ends](auto& numbers, auto kernel) {
      auto* out = numbers.room(kMostInTile);
      const bool fits = kernel(ends, out);
      if (fits) numbers.extend_to(out + ends.count);
      return fits;
    };
    switch (width_) {
      case Width::seven_digits:
        if (read(tokens_.narrow, read_short)) return true;
        width_ = Width::narrow;
        [[fallthrough]];
      case Width::narrow:
        if (read(tokens_.narrow, read_narrow)) return true;
        width_ = Width::fifteen_digits;
        tokens_.wide.append(tokens_.narrow.span());
        tokens_.is_wide = true;
        [[fallthrough]];
      case Width::fifteen_digits:
        if (read(tokens_.wide, read_wide<2>)) return true;
        width_ = Width::any;
        [[fallthrough]];
      case Width::any:
        break;
    }
    return read(tokens_.wide, read_wide<3>);
  }

  Tokens& tokens_;
  char separator_;
  alignas(16) std::array<std::uint8_t, 16> blanks_{};
  bool with_returns_ = false;
  Width width_ = Width::seven_digits;
  Mask last_digits_ = 0;
  std::size_t count_ = 0;  // of the numbers that end in the tile
  TileMasks masks_{};
  std::array<std::uint16_t, kMostInTile> ends_;
  std::array<char, kTile + 2 * Chunk::kSize> edge_;
};

}  // namespace

bool tokenize(std::string_view text, bool line_ends, Tokens& tokens, char separator) {
  return line_ends ? Tokenizer<true>(tokens, separator).run(text)
                   : Tokenizer<false>(tokens, separator).run(text);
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
  return count_use(FastPath::tokenizer,
                   kernel != nullptr && kernel(text, line_ends, tokens, separator));
}

}  // namespace nimsum
#endif
