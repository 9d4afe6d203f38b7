// The vector path from text to numbers. It works on one tile (about 4 KiB of text) at a time.
//
// A first pass validates every byte and records where the numbers end. While the tile is still in
// the L1 cache, a second pass parses them with the narrowest kernel that fits.
//
// The text may be a mapped file that changes while it is read. That can produce wrong numbers but
// no out-of-bounds access, since no bound relies on two reads of a byte being equal.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>

#include "core/base/fast_path.h"
#include "io/base/bytes.h"
#include "io/formats/numbers/list_scan.h"
#include "io/formats/numbers/tokens.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/formats/numbers/tokenizer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "io/formats/numbers/digit_lanes.h"
#include "io/formats/numbers/digit_permutes.h"
#include "io/scan/byte_masks.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

using ByteTag = hn::ScalableTag<std::uint8_t>;

// A tile is small enough that the 8-bit per-lane counters of line breaks cannot overflow.
constexpr std::size_t kTile = 63 * Bytes64::kSize;
constexpr std::size_t kMostNumbersInTile = kTile / 2 + digit_kernels::kStep;

// Returns the table entry for the low four bits of each byte. On x86 the shuffle needs no mask.
HWY_INLINE hn::Vec<ByteTag> look_up(hn::Vec<ByteTag> table, hn::Vec<ByteTag> bytes) {
  return hn::TableLookupBytes(table, HWY_ARCH_X86 ? bytes : hn::And(bytes, hn::Set(ByteTag(), 15)));
}

// Appends, for each line break in a chunk, how many numbers precede it; `numbers` is the count
// before the chunk. Writes two entries at a time, since a branch on the exact count would be
// mispredicted.
HWY_INLINE std::uint32_t* append_line_ends(Mask breaks, Mask end_bits, std::size_t numbers,
                                           std::uint32_t* out) {
  std::uint32_t* end = out + hwy::PopCount(breaks);
  do {
    for (std::size_t i = 0; i < 2; ++i, breaks &= breaks - 1)
      *out++ =
          static_cast<std::uint32_t>(numbers + hwy::PopCount(end_bits & (breaks ^ (breaks - 1))));
  } while (breaks != 0);
  return end;
}

// Parses the numbers of a tile into Tokens, once the caller has marked their ends in `masks`.
class NumberReader {
 public:
  explicit NumberReader(Tokens& tokens)
      : tokens_(tokens), width_(tokens.is_wide ? Width::fifteen_digits : Width::seven_digits) {}

  // Appends the numbers marked in the first `chunks` masks. Returns false if one is too large. The
  // tile's only separators must be white space and commas.
  bool read_among_blanks(const char* tile, std::size_t chunks) {
    return read_tile(finder_.among_blanks(tile, first_masks(chunks)));
  }
  // Like `read_among_blanks`, but any bytes may separate the numbers.
  bool read_among_any(const char* tile, std::size_t chunks) {
    return read_tile(finder_.among_any(tile, first_masks(chunks)));
  }

  std::array<Mask, kTile / Bytes64::kSize + 2> masks{};

 private:
  // The parsing kernels, from the fastest to the most general. `narrow` covers most of 32 bits.
  enum class Width : std::uint8_t { seven_digits, narrow, fifteen_digits, any };

  std::span<const Mask> first_masks(std::size_t chunks) {
    masks[chunks] = masks[chunks + 1] = 0;
    return {masks.data(), chunks};
  }

  // If a number is too large for the current width, retries the tile with the next wider kernel and
  // keeps that width for the rest of the text.
  bool read_tile(const digit_kernels::Ends ends) {
    using namespace digit_kernels;
    const auto read = [&ends](auto& numbers, auto kernel) {
      auto* end = kernel(ends, numbers.room(kMostNumbersInTile));
      if (end != nullptr) numbers.extend_to(end);
      return end != nullptr;
    };
    switch (width_) {
      case Width::seven_digits:
        if (read(tokens_.narrow, read_short)) return true;
        width_ = Width::narrow;
        [[fallthrough]];
      case Width::narrow:
        if (read(tokens_.narrow, read_narrow)) return true;
        width_ = Width::fifteen_digits;
        tokens_.widen();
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
  Width width_;
  digit_kernels::EndFinder<kTile> finder_;
};

// Implements `tokenize`. With kLineEnds it also fills in Tokens::line_ends.
template <bool kLineEnds>
class Tokenizer {
 public:
  Tokenizer(Tokens& tokens, char separator) : tokens_(tokens), separator_(separator) {
    for (const char blank : {' ', '\n'}) allow(blank);
    if (separator != '\t') allow(separator);
  }

  bool run(std::string_view text) {
    // One byte past the text is scanned too, as the end of its last number.
    for (std::size_t done = 0; done <= text.size(); done += kTile) {
      const std::size_t left = text.size() - done;
      const std::size_t size = std::min(kTile, (left / Bytes64::kSize + 1) * Bytes64::kSize);
      const char* tile = done > 0 && left >= kTile ? &text[done] : padded_copy(text, done);
      if (!scan(tile, size) || !numbers_.read_among_blanks(tile, size / Bytes64::kSize))
        return false;
    }
    return true;
  }

 private:
  // Accepts `blank` as a separator. All separators differ in their low four bits, so one table
  // lookup checks a byte against all of them.
  void allow(char blank) { blanks_[blank & 0x0F] = static_cast<std::uint8_t>(blank); }

  // Returns a copy of the tile at offset `done`, padded with spaces. The first and last tiles are
  // copied so that nothing outside the text is ever loaded.
  const char* padded_copy(std::string_view text, std::size_t done) {
    const std::size_t before = std::min(done, Bytes64::kSize);
    char* tile = &edge_[Bytes64::kSize];
    std::fill_n(edge_.begin(), Bytes64::kSize, ' ');
    char* end = tile - before + text.copy(tile - before, before + kTile, done - before);
    std::fill_n(end, Bytes64::kSize, ' ');
    return tile;
  }

  // Carriage returns slow the scan, and tabs cost the caller an extra check, so each is enabled
  // only after its first occurrence.
  bool scan(const char* tile, std::size_t size) {
    if (with_carriage_returns_ ? scan_tile<true>(tile, size) : scan_tile<false>(tile, size))
      return true;
    const auto has = [tile, size](char c) { return std::memchr(tile, c, size) != nullptr; };
    if (!with_carriage_returns_ && has('\r')) {
      with_carriage_returns_ = true;
      allow('\r');
    } else if (!tokens_.may_have_tabs && separator_ == '\t') {
      tokens_.may_have_tabs = true;
      allow('\t');
    } else {
      return false;
    }
    return scan(tile, size);
  }

  // Marks the number ends and counts the line breaks. Returns false if a byte is not allowed.
  template <bool kCarriageReturns>
  HWY_NOINLINE bool scan_tile(const char* tile, std::size_t size) {
    const ByteTag d;
    const hn::RebindToSigned<ByteTag> signed_bytes;
    const auto blanks = hn::LoadDup128(d, blanks_.data());
    auto good = hn::FirstN(d, hn::Lanes(d));
    auto break_counts = hn::Zero(d);
    Mask last_digits = last_digits_;
    std::uint32_t* line_ends = kLineEnds ? tokens_.line_ends.room(kTile + 2) : nullptr;
    std::size_t numbers = size_of(tokens_.numbers());
    for (std::size_t at = 0; at < size; at += Bytes64::kSize) {
      Mask digits = 0;
      Mask breaks = 0;
      for (std::size_t i = 0; i < Bytes64::kSize; i += hn::MaxLanes(d)) {
        const auto* lanes = reinterpret_cast<const std::uint8_t*>(tile + at + i);
        const auto bytes = hn::LoadU(d, lanes);
        const auto digit =
            hn::RebindMask(d, are_digits(signed_bytes, hn::BitCast(signed_bytes, bytes)));
        good = hn::And(good, hn::Or(digit, hn::Eq(look_up(blanks, bytes), bytes)));
        digits |= bits_of(d, digit) << i;

        auto line_break = hn::Eq(bytes, hn::Set(d, '\n'));
        if constexpr (kCarriageReturns) {
          line_break = hn::AndNot(hn::Eq(hn::LoadU(d, lanes - 1), hn::Set(d, '\r')), line_break);
          line_break = hn::Or(line_break, hn::Eq(bytes, hn::Set(d, '\r')));
        }
        if constexpr (kLineEnds) {
          breaks |= bits_of(d, line_break) << i;
        } else {
          break_counts = hn::Sub(break_counts, hn::VecFromMask(d, line_break));
        }
      }
      const Mask end_bits = ~digits & following(digits, std::exchange(last_digits, digits));
      if constexpr (kLineEnds) {
        line_ends = append_line_ends(breaks, end_bits, numbers, line_ends);
        numbers += hwy::PopCount(end_bits);
      }
      numbers_.masks[at / Bytes64::kSize] = end_bits;
    }
    if (!hn::AllTrue(d, good)) return false;
    last_digits_ = last_digits;
    if constexpr (kLineEnds) {
      tokens_.line_ends.extend_to(line_ends);
      tokens_.line_breaks = tokens_.line_ends.size();
    } else {
      const hn::Repartition<std::uint64_t, ByteTag> words;
      tokens_.line_breaks += hn::GetLane(hn::SumOfLanes(words, hn::SumsOf8(break_counts)));
    }
    return true;
  }

  Tokens& tokens_;
  char separator_;
  alignas(16) std::array<std::uint8_t, 16> blanks_{};
  bool with_carriage_returns_ = false;
  Mask last_digits_ = 0;
  NumberReader numbers_{tokens_};
  std::array<char, Bytes64::kSize + kTile + kPadding> edge_;
};

}  // namespace

bool tokenize_scanned(const ListScan& scan, std::size_t begin, std::size_t end, bool line_ends,
                      Tokens& tokens) {
  NumberReader reader(tokens);
  // The scan marks a line break just past the text, which must not be counted.
  const std::size_t text_end = std::min(end, scan.text.size());
  Mask wanted = ~first_bytes(begin % Bytes64::kSize);
  for (std::size_t start = begin - begin % Bytes64::kSize; start < end; start += kTile) {
    const std::size_t chunks = hwy::DivCeil(std::min(kTile, end - start), Bytes64::kSize);
    const Mask* number_ends = &scan.number_ends[start / Bytes64::kSize];
    const Mask* all_breaks = &scan.breaks[start / Bytes64::kSize];
    std::uint32_t* out = tokens.line_ends.room(kTile + 2);
    std::size_t numbers = size_of(tokens.numbers());
    std::size_t lines = 0;
    for (std::size_t i = 0; i < chunks; ++i, wanted = ~Mask{0}) {
      const std::size_t at = start + i * Bytes64::kSize;
      Mask end_bits = number_ends[i] & wanted;
      Mask breaks = all_breaks[i] & wanted;
      if (at + Bytes64::kSize > text_end) {
        end_bits &= first_bytes(end - at);
        breaks &= first_bytes(text_end - at);
      }
      if (line_ends) out = append_line_ends(breaks, end_bits, numbers, out);
      lines += hwy::PopCount(breaks);
      numbers += hwy::PopCount(end_bits);
      reader.masks[i] = end_bits;
    }
    tokens.line_ends.extend_to(out);
    tokens.line_breaks += lines;
    if (!reader.read_among_any(scan.text.data() + start, chunks)) return false;
  }
  return true;
}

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
  tokens.clear();
  return count_use(FastPath::tokenizer,
                   kernel != nullptr && kernel(text, line_ends, tokens, separator));
}

bool tokenize_scanned(Simd simd, const ListScan& scan, std::size_t begin, std::size_t end,
                      bool line_ends, Tokens& tokens) {
  const auto kernel = NIMSUM_KERNEL(simd, tokenize_scanned);
  return kernel != nullptr && kernel(scan, begin, end, line_ends, tokens);
}

}  // namespace nimsum
#endif
