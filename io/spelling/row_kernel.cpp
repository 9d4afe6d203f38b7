// The vector path from columns to rows, with no branch on a row's kind or a number's length.
//
// Each step first finds its fragment of every row: where the text lies and how long it is, which is
// 0 in the rows that lack the step. One loop then copies all fragments, each with a fixed number of
// bytes, of which the next fragment overwrites the excess.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <bit>

#include "io/spelling/row_steps.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/spelling/row_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A store for each number sets the pace, so wider vectors would gain little.
using WordTag = hn::CappedTag<std::uint64_t, 4>;
using Words = hn::Vec<WordTag>;
constexpr std::size_t kWordLanes = hn::MaxLanes(WordTag());

constexpr Pile kTenToThe8 = 100'000'000;
constexpr std::size_t kDigitRoom = 24;

struct Fragment {
  const char* text;
  std::size_t size;
};

// The fragments of one step, which lie in the order of the output, among those of the others.
struct Fragments {
  std::span<const RowKinds> kinds;  // of each row
  Fragment* first;
  std::size_t stride;
};

// Bounds on the fragments of some steps.
struct Sizes {
  std::size_t longest = 0;
  std::size_t total = 0;
};

HWY_INLINE Words times(Words numbers, std::uint32_t factor) {
  const hn::Repartition<std::uint32_t, WordTag> halves;
  return hn::MulEven(hn::BitCast(halves, numbers), hn::Set(halves, factor));
}

// These split numbers into the values of their digits, a byte for each and the first in the lowest.
// All divide by multiplying with a reciprocal, which is exact in their range.

// Each 16-bit lane is below 100.
HWY_INLINE Words split_pairs(Words pairs) {
  const hn::Repartition<std::uint16_t, WordTag> d;
  const auto numbers = hn::BitCast(d, pairs);
  const auto tens = hn::MulHigh(numbers, hn::Set(d, 6554));
  return hn::BitCast(WordTag(),
                     hn::Sub(hn::ShiftLeft<8>(numbers), hn::Mul(tens, hn::Set(d, 10 * 256 - 1))));
}

HWY_INLINE Words split_two_digits(Words numbers) { return split_pairs(hn::ShiftLeft<48>(numbers)); }

HWY_INLINE Words split_eight_digits(Words numbers) {
  const hn::Repartition<std::uint16_t, WordTag> d;
  const Words upper = hn::ShiftRight<40>(times(numbers, 109'951'163));
  const auto fours =
      hn::BitCast(d, hn::Or(upper, hn::ShiftLeft<32>(hn::Sub(numbers, times(upper, 10'000)))));
  const auto hundreds = hn::ShiftRight<3>(hn::MulHigh(fours, hn::Set(d, 5243)));
  const auto rest = hn::Sub(fours, hn::Mul(hundreds, hn::Set(d, 100)));
  return split_pairs(
      hn::Or(hn::BitCast(WordTag(), hundreds), hn::ShiftLeft<16>(hn::BitCast(WordTag(), rest))));
}

// These give the digits of the numbers from a row on, in words of eight, the highest first.

struct TwoDigits {
  const Pile* numbers;
  HWY_INLINE std::array<Words, 1> operator()(std::size_t row) const {
    return {split_two_digits(hn::LoadU(WordTag(), numbers + row))};
  }
};

struct EightDigits {
  const Pile* numbers;
  HWY_INLINE std::array<Words, 1> operator()(std::size_t row) const {
    return {split_eight_digits(hn::LoadU(WordTag(), numbers + row))};
  }
};

// For numbers of 32 bits.
struct TenDigits {
  const Pile* numbers;
  HWY_INLINE std::array<Words, 2> operator()(std::size_t row) const {
    const Words whole = hn::LoadU(WordTag(), numbers + row);
    const Words top = hn::ShiftRight<57>(times(whole, 1'441'151'881));
    return {split_two_digits(top), split_eight_digits(hn::Sub(whole, times(top, kTenToThe8)))};
  }
};

// No vector multiplies 64-bit numbers in full, so scalar code turns them into base 10^8.
template <std::size_t kWords>
struct ManyDigits {
  HWY_INLINE explicit ManyDigits(std::span<const Pile> numbers) {
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      Pile rest = numbers[row];
      for (std::size_t word = kWords; --word > 0; rest /= kTenToThe8)
        places[word][row] = rest % kTenToThe8;
      places[0][row] = rest;
    }
  }

  HWY_INLINE std::array<Words, kWords> operator()(std::size_t row) const {
    std::array<Words, kWords> words;
    for (std::size_t word = 0; word < kWords; ++word)
      words[word] = split_eight_digits(hn::LoadU(WordTag(), &places[word][row]));
    return words;
  }

  std::array<NumberColumn, kWords> places;
};

// Adding 1 to the mask of zero bytes clears just the leading ones. The last digit always counts.
template <std::size_t kWords>
HWY_INLINE Words count_leading_zeros(std::array<Words, kWords> digits) {
  const WordTag d;
  const hn::Repartition<std::uint8_t, WordTag> bytes;
  digits.back() = hn::Or(digits.back(), hn::Set(d, Pile{1} << 56));
  Words all_zeros_so_far = hn::Set(d, kLargestPile);
  auto counts = hn::Zero(bytes);
  for (const Words word : digits) {
    const Words zeros =
        hn::BitCast(d, hn::VecFromMask(bytes, hn::Eq(hn::BitCast(bytes, word), hn::Zero(bytes))));
    counts =
        hn::Sub(counts, hn::BitCast(bytes, hn::AndNot(hn::Sub(zeros, all_zeros_so_far), zeros)));
    all_zeros_so_far = hn::And(all_zeros_so_far, hn::VecFromMask(d, hn::Eq(word, hn::Zero(d))));
  }
  return hn::SumsOf8(counts);
}

// Stores each lane of `first` with that of `second` behind it, `stride` bytes after the lane
// before.
HWY_INLINE void store_pairs(Words first, Words second, void* out, std::size_t stride) {
  const hn::Repartition<std::uint8_t, WordTag> bytes;
  const hn::FixedTag<std::uint8_t, 16> pair;
  auto* at = static_cast<std::uint8_t*>(out);
  for (const Words words : {hn::InterleaveLower(WordTag(), first, second),
                            hn::InterleaveUpper(WordTag(), first, second)}) {
#if HWY_MAX_BYTES > 16 && HWY_TARGET != HWY_SSE4
    hn::StoreU(hn::LowerHalf(pair, hn::BitCast(bytes, words)), pair, at);
    hn::StoreU(hn::UpperHalf(pair, hn::BitCast(bytes, words)), pair, at + 2 * stride);
#else
    hn::StoreU(hn::BitCast(bytes, words), pair, at);
#endif
    at += stride;
  }
}

// All ones in the lanes of the rows that are of one of these kinds.
HWY_INLINE Words where_among(RowKinds wanted, const RowKinds* kinds) {
  const WordTag d;
  const Words copies = hn::Set(d, load<std::uint32_t>(reinterpret_cast<const char*>(kinds)));
  const std::array<Pile, 4> bits{wanted, Pile{wanted} << 8, Pile{wanted} << 16, Pile{wanted} << 24};
  return hn::VecFromMask(d, hn::Ne(hn::And(copies, hn::LoadU(d, bits.data())), hn::Zero(d)));
}

// Each row has a slot, in which its digits end where the step's suffix begins.
template <class Digits>
HWY_NOINLINE void write_digits(const Digits& digits_from, RowStep& step, const Fragments out) {
  const WordTag d;
  const RowKinds kinds = step.kinds;
  const std::size_t slot_size = step.scratch.size() / kTileRows;
  const std::size_t suffix_size = std::get<NumberStep>(step.source).suffix.size();
  constexpr std::size_t kWords = std::tuple_size_v<decltype(digits_from(0))>;
  char* slot = step.scratch.data() + kDigitRoom - 8 * kWords;
  Words starts = hn::Add(hn::Set(d, reinterpret_cast<std::uintptr_t>(slot)),
                         times(hn::Iota(d, 0), static_cast<std::uint32_t>(slot_size)));
  const Words ascii = hn::Set(d, 0x3030303030303030);
  const Digits digits_of = digits_from;
  for (std::size_t row = 0; row < out.kinds.size(); row += kWordLanes) {
    const std::array<Words, kWords> digits = digits_of(row);
    if constexpr (kWords % 2 == 1)
      store_pairs(ascii, hn::Or(digits[0], ascii), slot - 8, slot_size);
    if constexpr (kWords > 1) {
      store_pairs(hn::Or(digits[kWords - 2], ascii), hn::Or(digits[kWords - 1], ascii),
                  slot + 8 * (kWords - 2), slot_size);
    }
    const Words zeros = count_leading_zeros(digits);
    const Words sizes = hn::Sub(hn::Set(d, 8 * kWords + suffix_size), zeros);
    store_pairs(hn::Add(starts, zeros), hn::And(sizes, where_among(kinds, &out.kinds[row])),
                out.first + row * out.stride, out.stride * sizeof(Fragment));
    slot += kWordLanes * slot_size;
    starts = hn::Add(starts, hn::Set(d, kWordLanes * slot_size));
  }
}

// The tile's largest number chooses how many digits are made.
HWY_INLINE Sizes find_fragments(const NumberStep& source, RowStep& step, const Fragments out) {
  if (step.scratch.empty()) {
    const std::string slot =
        std::string(kDigitRoom, '0') + source.suffix + std::string(-source.suffix.size() % 8, ' ');
    for (std::size_t row = 0; row < kTileRows; ++row) append(step.scratch, slot);
  }
  const std::span<const Pile> numbers(source.column->data(), out.kinds.size());
  Pile any = 0;
  for (const Pile number : numbers) any |= number;
  const auto write = [&](const auto& digits, std::size_t most) {
    write_digits(digits, step, out);
    return Sizes{most + source.suffix.size(), (most + source.suffix.size()) * numbers.size()};
  };
  if (any < 100) return write(TwoDigits{numbers.data()}, 2);
  if (any < kTenToThe8) return write(EightDigits{numbers.data()}, 8);
  if (any <= UINT32_MAX) return write(TenDigits{numbers.data()}, 10);
  if (any < kTenToThe8 * kTenToThe8) return write(ManyDigits<2>(numbers), 16);
  return write(ManyDigits<3>(numbers), 20);
}

HWY_INLINE Sizes find_fragments(const LiteralStep& source, RowStep& step, const Fragments out) {
  if (step.scratch.empty()) {
    for (const std::string& text : source.texts) append(step.scratch, text);
  }
  std::array<Fragment, 8> of_kind;
  const char* text = step.scratch.data();
  std::size_t longest = 0;
  for (std::size_t kind = 0; kind < of_kind.size(); text += of_kind[kind++].size) {
    of_kind[kind] = {text, source.texts[kind].size()};
    longest = std::max(longest, of_kind[kind].size);
  }
  Fragment* fragment = out.first;
  for (const RowKinds kind : out.kinds)
    *std::exchange(fragment, fragment + out.stride) = of_kind[std::countr_zero(Pile{kind})];
  return {longest, longest * out.kinds.size()};
}

// A row that lacks the step may have the range of an earlier tile, which is still inside the
// buffer.
HWY_INLINE Sizes find_fragments(const CellStep& source, RowStep& step, const Fragments out) {
  const char* text = source.column->text.empty() ? nullptr : source.column->text.data();
  static constexpr std::array<char, kPadding> kNoText{};
  const std::size_t kinds = step.kinds;
  std::size_t any = 0;
  for (std::size_t row = 0; row < out.kinds.size(); ++row) {
    const CellColumn::Range range = source.column->ranges[row];
    const std::size_t size = range.size & -std::size_t{(out.kinds[row] & kinds) != 0};
    out.first[row * out.stride] = {text == nullptr ? kNoText.data() : text + range.start, size};
    any |= size;
  }
  return {any, source.column->text.size()};
}

constexpr std::size_t kFragmentsAtOnce = 8;

// Several sizes are loaded before any store, since a load may have to wait for the address of every
// earlier store.
template <std::size_t kStep, bool kLonger>
HWY_NOINLINE char* copy_fragments(std::span<const Fragment> fragments, char* out) {
  const hn::CappedTag<std::uint8_t, kStep> d;
  const auto copy_step = [d](const char* from, char* to) HWY_ATTR {
    for (std::size_t i = 0; i < kStep; i += hn::MaxLanes(d))
      hn::StoreU(hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(from + i)), d,
                 reinterpret_cast<std::uint8_t*>(to + i));
  };
  for (std::size_t first = 0; first < fragments.size(); first += kFragmentsAtOnce) {
    std::array<std::size_t, kFragmentsAtOnce> sizes;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kFragmentsAtOnce; ++i) sizes[i] = fragments[first + i].size;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kFragmentsAtOnce; ++i) {
      const char* text = fragments[first + i].text;
      copy_step(text, out);
      for (std::size_t done = kStep; kLonger && done < sizes[i]; done += kStep)
        copy_step(text + done, out + done);
      out += sizes[i];
    }
  }
  return out;
}

}  // namespace

void write_rows_in_bulk(std::span<RowStep> steps, std::span<const RowKinds> kinds, Bytes& out,
                        std::size_t* ends) {
  RowKinds present = 0;
  for (const RowKinds kind : kinds) present |= kind;
  const auto is_needed = [present](const RowStep& step) { return (step.kinds & present) != 0; };
  const auto stride = static_cast<std::size_t>(std::ranges::count_if(steps, is_needed));

  thread_local Buffer<Fragment> buffer;
  Fragment* const fragments = buffer.room(stride * kTileRows + kFragmentsAtOnce);
  Fragments column{kinds, fragments, stride};
  Sizes all;
  for (RowStep& step : steps) {
    if (!is_needed(step)) continue;
    const Sizes sizes = std::visit([&](const auto& source)
                                       HWY_ATTR { return find_fragments(source, step, column); },
                                   step.source);
    all = {std::max(all.longest, sizes.longest), all.total + sizes.total};
    ++column.first;
  }

  std::size_t end = out.size();
  for (std::size_t row = 0; ends != nullptr && row < kinds.size(); ends[row++] = end) {
    for (const Fragment& fragment : std::span(fragments + row * stride, stride))
      end += fragment.size;
  }

  const std::size_t count = stride * kinds.size();
  char* const room = out.room(all.total);
  std::fill_n(fragments + count, kFragmentsAtOnce, Fragment{room, 0});
  const auto copy = all.longest <= 16   ? &copy_fragments<16, false>
                    : all.longest <= 32 ? &copy_fragments<32, false>
                                        : &copy_fragments<32, true>;
  out.extend_to(copy({fragments, count + -count % kFragmentsAtOnce}, room));
}

}  // namespace nimsum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum {

bool write_rows_in_bulk(Simd simd, std::span<RowStep> steps, std::span<const RowKinds> kinds,
                        Bytes& out, std::size_t* ends) {
  const auto kernel = NIMSUM_KERNEL(simd, write_rows_in_bulk);
  if (kernel != nullptr) kernel(steps, kinds, out, ends);
  return kernel != nullptr;
}

}  // namespace nimsum
#endif
