// The vector kernel that turns columns into rows, without branching on a row's kind or a number's
// length.
//
// First, each step finds its fragment of every row: a pointer to the text and a length, which is 0
// in rows that the step does not apply to. One loop then copies all the fragments in order. It
// copies a fixed number of bytes at a time, and the next fragment overwrites any excess.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <bit>

#include "io/base/digits.h"
#include "io/output/row_steps.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/output/row_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::ScalableTag<std::uint64_t>;
using Words = hn::Vec<WordTag>;
constexpr std::size_t kWordLanes = hn::MaxLanes(WordTag());

constexpr std::size_t kDigitCapacity = 24;

struct Fragment {
  const char* text;
  std::size_t size;
};

// Where one step stores its fragments. All steps share one array in output order, so this step's
// fragment of row i is `first[i * stride]`.
struct Fragments {
  std::span<const RowKinds> kinds;  // the kind of each row
  Fragment* first;
  std::size_t stride;
};

// Upper bounds on the sizes of the fragments of one or more steps.
struct Sizes {
  // Like `longest`, but ignoring cells, which may be long in only a few rows.
  std::size_t usual = 0;
  std::size_t longest = 0;
  std::size_t total = 0;
};

// Multiplies each lane by `factor`. The lanes and `factor` must be below 2^32.
HWY_INLINE Words times(Words numbers, std::size_t factor) {
  const hn::Repartition<std::uint32_t, WordTag> halves;
  return hn::MulEven(hn::BitCast(halves, numbers),
                     hn::Set(halves, static_cast<std::uint32_t>(factor)));
}

// Multiplies 16-bit lanes. The empty asm hides the constant from GCC, which would otherwise replace
// the multiplication with a slower sequence of shifts and additions.
template <class V>
HWY_INLINE V short_times(V numbers, std::uint16_t factor) {
  asm("" : "+r"(factor));
  return hn::Mul(numbers, hn::Set(hn::DFromV<V>(), factor));
}

// The split functions convert numbers to decimal digit values, one per byte, with the most
// significant digit in the lowest byte. They divide by multiplying with a reciprocal, which is
// exact for their range of inputs.

// Each 16-bit lane must be below 100.
HWY_INLINE Words split_pairs(Words pairs) {
  const hn::Repartition<std::uint16_t, WordTag> d;
  const auto numbers = hn::BitCast(d, pairs);
  const auto tens = hn::MulHigh(numbers, hn::Set(d, 6554));
  return hn::BitCast(WordTag(),
                     hn::Sub(hn::ShiftLeft<8>(numbers), short_times(tens, 10 * 256 - 1)));
}

HWY_INLINE Words split_two_digits(Words numbers) { return split_pairs(hn::ShiftLeft<48>(numbers)); }

HWY_INLINE Words split_eight_digits(Words numbers) {
  const hn::Repartition<std::uint16_t, WordTag> d;
  const Words upper = hn::ShiftRight<40>(times(numbers, 109'951'163));
  const auto fours =
      hn::BitCast(d, hn::Or(upper, hn::ShiftLeft<32>(hn::Sub(numbers, times(upper, 10'000)))));
  const auto hundreds = hn::ShiftRight<3>(hn::MulHigh(fours, hn::Set(d, 5243)));
  const auto rest = hn::Sub(fours, short_times(hundreds, 100));
  return split_pairs(
      hn::Or(hn::BitCast(WordTag(), hundreds), hn::ShiftLeft<16>(hn::BitCast(WordTag(), rest))));
}

// Each Digits functor returns the digits of one vector of numbers, starting at `row`. The digits
// come in words of eight, with the most significant word first.

struct EightDigits {
  const Pile* numbers;
  HWY_INLINE std::array<Words, 1> operator()(std::size_t row) const {
    return {split_eight_digits(hn::LoadU(WordTag(), numbers + row))};
  }
};

// For numbers below 2^32.
struct TenDigits {
  const Pile* numbers;
  HWY_INLINE std::array<Words, 2> operator()(std::size_t row) const {
    const Words whole = hn::LoadU(WordTag(), numbers + row);
    const Words top = hn::ShiftRight<57>(times(whole, 1'441'151'881));
    return {split_two_digits(top), split_eight_digits(hn::Sub(whole, times(top, kTenToThe8)))};
  }
};

// There is no full 64-bit vector multiplication, so scalar code first converts the numbers to base
// 10^8.
template <std::size_t kWords>
struct ManyDigits {
  HWY_INLINE explicit ManyDigits(std::span<const Pile> numbers) {
    for (std::size_t row = 0; row < numbers.size(); ++row) {
      Pile rest = numbers[row];
      for (std::size_t word = kWords; --word > 0; rest /= kTenToThe8)
        limbs[word][row] = rest % kTenToThe8;
      limbs[0][row] = rest;
    }
  }

  HWY_INLINE std::array<Words, kWords> operator()(std::size_t row) const {
    std::array<Words, kWords> words{};
    for (std::size_t word = 0; word < kWords; ++word)
      words[word] = split_eight_digits(hn::LoadU(WordTag(), &limbs[word][row]));
    return words;
  }

  std::array<NumberColumn, kWords> limbs;
};

// Returns the number of leading zero digits in each lane, never counting the last digit.
// Subtracting 1 borrows through the leading zero bytes and sets bit 4 in each, a bit that no digit
// value has.
template <std::size_t kWords>
HWY_INLINE Words count_leading_zeros(std::array<Words, kWords> digits) {
  const WordTag d;
  digits.back() = hn::Or(digits.back(), hn::Set(d, Pile{1} << 56));
  Words borrow = hn::Set(d, 1);
  Words counts = hn::Zero(d);
  for (const Words word : digits) {
    const Words zeros = hn::And(hn::Sub(word, borrow), hn::Set(d, 0x1010101010101010));
    counts = hn::Add(counts, zeros);
    borrow = hn::ShiftRight<60>(zeros);
  }
  return hn::ShiftRight<4>(
      hn::SumsOf8(hn::BitCast(hn::Repartition<std::uint8_t, WordTag>(), counts)));
}

// Stores a vector in 16-byte chunks that are `stride` bytes apart.
template <class D>
HWY_INLINE void store_chunks(D d, hn::Vec<D> bytes, std::uint8_t* out, std::size_t stride) {
  if constexpr (hn::MaxLanes(D()) == 16) {
    hn::StoreU(bytes, d, out);
  } else {
    const hn::Half<D> half;
    store_chunks(half, hn::LowerHalf(half, bytes), out, stride);
    store_chunks(half, hn::UpperHalf(half, bytes), out + hn::MaxLanes(half) / 16 * stride, stride);
  }
}

// Stores the 16-byte pair (first[i], second[i]) at `out + i * stride`, for each lane i.
HWY_INLINE void store_pairs(Words first, Words second, void* out, std::size_t stride) {
  const hn::Repartition<std::uint8_t, WordTag> d;
  auto* at = static_cast<std::uint8_t*>(out);
  store_chunks(d, hn::BitCast(d, hn::InterleaveLower(WordTag(), first, second)), at, 2 * stride);
  store_chunks(d, hn::BitCast(d, hn::InterleaveUpper(WordTag(), first, second)), at + stride,
               2 * stride);
}

// The scratch memory of a number step. Each row has a buffer in which its digits are right-aligned
// against the step's suffix. Another kTileRows buffers permanently hold the numbers below
// kTileRows, as a lookup table.
class DigitBuffers {
 public:
  HWY_INLINE DigitBuffers(RowStep& step, const Fragments& out)
      : out_(out), suffix_size_(std::get<NumberStep>(step.source).suffix.size()) {
    if (step.scratch.empty()) fill(view(std::get<NumberStep>(step.source).suffix), step.scratch);
    buffers_ = step.scratch.data();
    buffer_size_ = step.scratch.size() / (2 * kTileRows);
    kinds_ = hn::Shl(hn::Set(WordTag(), step.kinds), hn::ShiftLeft<3>(hn::Iota(WordTag(), 0)));
  }

  // Points each row's fragment into the lookup table. The numbers must be below kTileRows.
  HWY_INLINE void look_up(const Pile* numbers) const {
    static_assert(kTileRows < 1000);
    const WordTag d;
    const hn::RebindToSigned<WordTag> signed_words;
    const Words first_end = address_of(buffers_ + kTileRows * buffer_size_ + kDigitCapacity);
    for (std::size_t row = 0; row < out_.kinds.size(); row += kWordLanes) {
      const Words number = hn::LoadU(d, numbers + row);
      Words length = hn::Set(d, 1);
      for (const std::int64_t most : {9, 99}) {
        const auto longer = hn::Gt(hn::BitCast(signed_words, number), hn::Set(signed_words, most));
        length = hn::Sub(length, hn::BitCast(d, hn::VecFromMask(signed_words, longer)));
      }
      store_fragments(row, hn::Add(first_end, times(number, buffer_size_)), length);
    }
  }

  template <class Digits>
  HWY_INLINE void write(const Digits& digits_from) const {
    constexpr std::size_t kWords = std::tuple_size_v<decltype(digits_from(0))>;
    const WordTag d;
    // Two short loops keep more rows in flight than one long chain of dependent instructions.
    alignas(64) std::array<NumberColumn, kWords> columns;
    for (std::size_t row = 0; row < out_.kinds.size(); row += kWordLanes) {
      const std::array<Words, kWords> digits = digits_from(row);
      for (std::size_t word = 0; word < kWords; ++word)
        hn::Store(digits[word], d, &columns[word][row]);
    }
    const Words ascii = hn::Set(d, 0x3030303030303030);
    char* end = buffers_ + kDigitCapacity;
    Words ends = hn::Add(address_of(end), times(hn::Iota(d, 0), buffer_size_));
    for (std::size_t row = 0; row < out_.kinds.size(); row += kWordLanes) {
      std::array<Words, kWords> digits{};
      for (std::size_t word = 0; word < kWords; ++word)
        digits[word] = hn::Load(d, &columns[word][row]);
      const auto text = [&](std::size_t back) HWY_ATTR {
        return hn::Or(digits[kWords - std::min(back, kWords)], ascii);
      };
      if constexpr (kWords == 3) store_pairs(text(3), text(2), end - 24, buffer_size_);
      store_pairs(text(2), text(1), end - 16, buffer_size_);
      store_fragments(row, ends, hn::Sub(hn::Set(d, 8 * kWords), count_leading_zeros(digits)));
      end += kWordLanes * buffer_size_;
      ends = hn::Add(ends, hn::Set(d, kWordLanes * buffer_size_));
    }
  }

 private:
  static HWY_NOINLINE void fill(std::string_view suffix, Bytes& buffers) {
    const std::size_t buffer_size = kDigitCapacity + suffix.size() + -suffix.size() % 8;
    buffers.resize(2 * kTileRows * buffer_size);
    for (std::size_t index = 0; index < 2 * kTileRows; ++index) {
      char* end = &buffers[index * buffer_size] + kDigitCapacity;
      const Pile digits = eight_digits(index % kTileRows) | 0x3030303030303030;
      std::memcpy(end - sizeof digits, &digits, sizeof digits);
      suffix.copy(end, suffix.size());
    }
  }

  static HWY_INLINE Words address_of(const char* text) {
    return hn::Set(WordTag(), reinterpret_cast<std::uintptr_t>(text));
  }

  // Stores the fragments for one vector of rows, starting at `row`. `ends` and `lengths` describe
  // the digits, without the suffix.
  HWY_INLINE void store_fragments(std::size_t row, Words ends, Words lengths) const {
    const WordTag d;
    const Words kinds = hn::Set(d, load<Pile>(reinterpret_cast<const char*>(&out_.kinds[row])));
    const auto lacking = hn::Eq(hn::And(kinds, kinds_), hn::Zero(d));
    store_pairs(hn::Sub(ends, lengths),
                hn::IfThenZeroElse(lacking, hn::Add(lengths, hn::Set(d, suffix_size_))),
                out_.first + row * out_.stride, out_.stride * sizeof(Fragment));
  }

  Fragments out_;
  std::size_t suffix_size_;
  char* buffers_;
  std::size_t buffer_size_;
  // Lane i holds the step's kinds shifted to byte i, to select row i from the kinds of eight rows.
  Words kinds_;
};

// The largest number in the tile decides how many digits are computed.
HWY_NOINLINE Sizes find_fragments(const NumberStep& source, RowStep& step, const Fragments& out) {
  const std::span<const Pile> numbers(source.column->data(), out.kinds.size());
  Pile any = 0;
  HWY_UNROLL(4)
  for (const Pile number : numbers) any |= number;
  const DigitBuffers buffers(step, out);
  if (any < kTileRows) {
    buffers.look_up(numbers.data());
  } else if (any < kTenToThe8) {
    buffers.write(EightDigits{numbers.data()});
  } else if (any <= UINT32_MAX) {
    buffers.write(TenDigits{numbers.data()});
  } else if (any < kTenToThe8 * kTenToThe8) {
    buffers.write(ManyDigits<2>(numbers));
  } else {
    buffers.write(ManyDigits<3>(numbers));
  }
  // Dividing the bit width by 3 bounds the number of digits, since 2^3 < 10.
  const std::size_t longest = std::bit_width(any) / 3 + 1 + source.suffix.size();
  return {longest, longest, longest * numbers.size()};
}

// The fragment of a literal step for each kind of row.
class Literals {
 public:
  HWY_INLINE explicit Literals(RowStep& step) {
    const auto& texts = std::get<LiteralStep>(step.source).texts;
    if (step.scratch.empty()) {
      for (const std::string& text : texts) append(step.scratch, text);
    }
    const char* text = step.scratch.data();
    for (std::size_t kind = 0; kind < texts.size(); text += of_kind_[kind++].size) {
      of_kind_[kind] = {text, texts[kind].size()};
      longest_ = std::max(longest_, texts[kind].size());
    }
  }

  [[nodiscard]] const Fragment& of(RowKinds kind) const {
    return of_kind_[std::countr_zero(Pile{kind})];
  }
  [[nodiscard]] Sizes sizes(std::size_t rows) const {
    return {longest_, longest_, longest_ * rows};
  }

 private:
  std::array<Fragment, 8> of_kind_;
  std::size_t longest_ = 0;
};

HWY_INLINE Sizes find_fragments(const LiteralStep& /*source*/, RowStep& step, const Fragments out) {
  const Literals literals(step);
  Fragment* fragment = out.first;
  HWY_UNROLL(4)
  for (const RowKinds kind : out.kinds)
    *std::exchange(fragment, fragment + out.stride) = literals.of(kind);
  return literals.sizes(out.kinds.size());
}

// A row that the step does not apply to may hold a stale range from an earlier tile. Reading there
// is safe, since that range still lies inside the buffer.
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
  return {0, any, source.column->text.size()};
}

constexpr std::size_t kFragmentsPerGroup = 8;

template <std::size_t kSize>
HWY_INLINE void copy_bytes(const char* from, char* to) {
  const hn::CappedTag<std::uint8_t, kSize> d;
  for (std::size_t i = 0; i < kSize; i += hn::MaxLanes(d))
    hn::StoreU(hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(from + i)), d,
               reinterpret_cast<std::uint8_t*>(to + i));
}

// Copies a fragment and returns its end in `out`. `size` may exceed kStep only if kLonger is set.
template <std::size_t kStep, bool kLonger>
HWY_INLINE char* copy_fragment(const char* text, std::size_t size, char* out) {
  copy_bytes<kStep>(text, out);
  for (std::size_t done = kStep; kLonger && done < size; done += 64)
    copy_bytes<64>(text + done, out + done);
  return out + size;
}

// Several sizes are loaded before any store, since a load may have to wait for the address of every
// earlier store.
template <std::size_t kStep, bool kLonger, class FragmentAt>
HWY_NOINLINE char* copy_fragments(const FragmentAt at, std::size_t count, char* out) {
  std::size_t first = 0;
  for (; first + kFragmentsPerGroup <= count; first += kFragmentsPerGroup) {
    std::array<const Fragment*, kFragmentsPerGroup> fragments;
    std::array<std::size_t, kFragmentsPerGroup> sizes;
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kFragmentsPerGroup; ++i) {
      fragments[i] = &at(first + i);
      sizes[i] = fragments[i]->size;
    }
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < kFragmentsPerGroup; ++i)
      out = copy_fragment<kStep, kLonger>(fragments[i]->text, sizes[i], out);
  }
  for (; first < count; ++first)
    out = copy_fragment<kStep, kLonger>(at(first).text, at(first).size, out);
  return out;
}

// Appends `count` fragments to `out`. `at(i)` returns fragment i.
template <class At>
HWY_INLINE void append_fragments(At at, std::size_t count, const Sizes& sizes, Bytes& out) {
  const auto copy =
      sizes.usual <= 16
          ? (sizes.longest <= 16 ? &copy_fragments<16, false, At> : &copy_fragments<16, true, At>)
          : (sizes.longest <= 32 ? &copy_fragments<32, false, At> : &copy_fragments<32, true, At>);
  out.extend_to(copy(at, count, out.room(sizes.total)));
}

// Computes where each row ends in the output. A tile usually has more rows than steps, so the inner
// loop runs over the rows.
HWY_INLINE void find_row_ends(std::span<const Fragment> fragments, std::size_t start,
                              std::span<std::size_t> ends) {
  const std::size_t stride = fragments.size() / ends.size();
  std::ranges::fill(ends, 0);
  for (std::size_t step = 0; step < stride; ++step) {
    HWY_UNROLL(4)
    for (std::size_t row = 0; row < ends.size(); ++row)
      ends[row] += fragments[row * stride + step].size;
  }
  for (std::size_t& end : ends) end = start += end;
}

}  // namespace

void write_rows_in_bulk(std::span<RowStep> steps, std::span<const RowKinds> kinds, Bytes& out,
                        std::size_t* ends) {
  RowKinds present = 0;
  for (const RowKinds kind : kinds) present |= kind;
  const auto is_needed = [present](const RowStep& step) { return (step.kinds & present) != 0; };
  const auto stride = static_cast<std::size_t>(std::ranges::count_if(steps, is_needed));

  // If the first step is the whole row, as for a bare verdict, no array of fragments is needed.
  if (stride == 1 && is_needed(steps[0]) && ends == nullptr) {
    const Literals literals(steps[0]);
    const auto at = [&literals, rows = kinds.data()](std::size_t i) -> const Fragment& {
      return literals.of(rows[i]);
    };
    return append_fragments(at, kinds.size(), literals.sizes(kinds.size()), out);
  }

  thread_local Buffer<Fragment> buffer;
  Fragment* const fragments = buffer.room(stride * kTileRows);
  Fragments column{kinds, fragments, stride};
  Sizes all;
  for (RowStep& step : steps) {
    if (!is_needed(step)) continue;
    const Sizes sizes = std::visit([&](const auto& source)
                                       HWY_ATTR { return find_fragments(source, step, column); },
                                   step.source);
    all = {std::max(all.usual, sizes.usual), std::max(all.longest, sizes.longest),
           all.total + sizes.total};
    ++column.first;
  }

  if (ends != nullptr)
    find_row_ends({fragments, stride * kinds.size()}, out.size(), {ends, kinds.size()});

  append_fragments([fragments](std::size_t i) -> const Fragment& { return fragments[i]; },
                   stride* kinds.size(), all, out);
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
