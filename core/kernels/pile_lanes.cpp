// Kernels that spread the piles of one game across the lanes.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/kernels/verdicts.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/pile_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/mask_bits.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using nimsum::HWY_NAMESPACE::bits_of;

// Games are read in steps of a fixed number of bytes, whatever the vector width. Nearly every
// short game is then one step, so that its length costs no mispredicted branch.
constexpr std::size_t kShortStep = 32;
constexpr std::size_t kLongStep = kPadding;

template <class T, std::size_t kStep>
using StepTag = hn::CappedTag<T, kStep / sizeof(T)>;

// A load that starts `n` lanes before the middle keeps the first `n` lanes.
template <class T>
constexpr auto kOnesThenZeros = [] {
  std::array<T, 2 * kLongStep / sizeof(T)> lanes{};
  std::fill_n(lanes.begin(), lanes.size() / 2, static_cast<T>(~T{0}));
  return lanes;
}();

// Gives `sum` every pile, and zeros to fill the last step.
template <std::size_t kStep, class T, class Sum>
HWY_INLINE void add_piles(const T* piles, std::size_t count, Sum& sum) {
  const StepTag<T, kStep> d;
  constexpr std::size_t kPiles = kStep / sizeof(T);
  constexpr std::size_t kLanes = hn::MaxLanes(StepTag<T, kStep>());
  for (; count > kPiles; count -= kPiles, piles += kPiles) {
    for (std::size_t i = 0; i < kPiles; i += kLanes) sum.add(hn::LoadU(d, piles + i));
  }
  const T* keep = kOnesThenZeros<T>.data() + kLongStep / sizeof(T) - count;
  asm("" : "+r"(keep));  // or GCC works out each address from the count anew
  for (std::size_t i = 0; i < kPiles; i += kLanes) {
    sum.add(hn::And(hn::LoadU(d, piles + i), hn::LoadU(d, keep + i)));
  }
}

template <class D>
HWY_INLINE std::uint64_t xor_of_words(D d, hn::Vec<D> words) {
  if constexpr (hn::MaxLanes(D()) == 1) {
    return hn::GetLane(words);
  } else {
    const hn::Half<decltype(d)> half;
    return xor_of_words(half, hn::Xor(hn::LowerHalf(half, words), hn::UpperHalf(half, words)));
  }
}

template <class D>
HWY_INLINE hn::TFromD<D> xor_of_lanes(D /*tag*/, hn::Vec<D> lanes) {
  const hn::Repartition<std::uint64_t, D> words;
  std::uint64_t sum = xor_of_words(words, hn::BitCast(words, lanes));
  for (std::size_t bits = 32; bits >= 8 * sizeof(hn::TFromD<D>); bits /= 2) sum ^= sum >> bits;
  return static_cast<hn::TFromD<D>>(sum);
}

template <class D>
HWY_INLINE bool none_above_one(D d, hn::Vec<D> lanes) {
  return hn::AllTrue(d, hn::Eq(hn::AndNot(hn::Set(d, 1), lanes), hn::Zero(d)));
}

// Worths turn piles into Nim values, and 0 into 0.
struct OwnSize {
  template <class D>
  HWY_INLINE hn::Vec<D> operator()(D /*tag*/, hn::Vec<D> piles) const {
    return piles;
  }
};

template <class T>
constexpr auto kEveryOther = [] {
  std::array<T, kLongStep / sizeof(T)> lanes{};
  for (std::size_t i = 0; i < lanes.size(); i += 2) lanes[i] = static_cast<T>(~T{0});
  return lanes;
}();

struct OddStairs {
  std::size_t lowest;  // the pile that is stair 1

  template <class D>
  HWY_INLINE hn::Vec<D> operator()(D d, hn::Vec<D> piles) const {
    return hn::And(piles, hn::LoadU(d, &kEveryOther<hn::TFromD<D>>[lowest]));
  }
};

// For 32-bit lanes. With a reciprocal rounded down the quotient is at most one short, and of the
// two remainders that leaves, the wrong one is larger or wraps around.
struct Remainder {
  std::uint32_t modulus;
  std::uint32_t reciprocal;

  template <class D>
  HWY_INLINE hn::Vec<D> operator()(D d, hn::Vec<D> piles) const {
    const hn::Repartition<std::uint64_t, D> wide;
    const auto odd_piles = hn::BitCast(d, hn::ShiftRight<32>(hn::BitCast(wide, piles)));
    const auto even = hn::ShiftRight<32>(hn::MulEven(piles, hn::Set(d, reciprocal)));
    const auto odd = hn::MulEven(odd_piles, hn::Set(d, reciprocal));
    const auto quotient = hn::OddEven(hn::BitCast(d, odd), hn::BitCast(d, even));
    const auto rest = hn::Sub(piles, hn::Mul(quotient, hn::Set(d, modulus)));
    return hn::Min(rest, hn::Sub(rest, hn::Set(d, modulus)));
  }
};

template <class D, class Worth>
struct NimSum {
  hn::Vec<D> sum;
  hn::Vec<D> any;
  Worth worth;

  HWY_INLINE void add(hn::Vec<D> piles) {
    const auto values = worth(D(), piles);
    sum = hn::Xor(sum, values);
    any = hn::Or(any, values);
  }
};

template <std::size_t kStep, Play kPlay, class T, class Worth>
void nim_sums(const Run run, const T* numbers, Worth worth, Verdict* verdicts) {
  const StepTag<T, kStep> d;
  for (std::size_t game = 0; game < run.games; ++game) {
    const Extent extent = run.extent(game);
    prefetch_ahead(numbers + extent.start, 1024);
    NimSum<StepTag<T, kStep>, Worth> total{hn::Zero(d), hn::Zero(d), worth};
    add_piles<kStep>(numbers + extent.start, extent.count, total);
    const bool flipped = kPlay == Play::misere && none_above_one(d, total.any);
    verdicts[game] = verdict_of((xor_of_lanes(d, total.sum) != 0) != flipped);
  }
}

template <class T>
bool has_short_games(const Run& run) {
  const Extent last = run.extent(run.games - 1);
  const std::size_t numbers = last.start + last.count - run.extent(0).start;
  return numbers * sizeof(T) <= run.games * kShortStep * 3 / 4;
}

template <class T, class Worth>
void nim_sums(const Run& run, std::span<const T> numbers, Play play, Worth worth,
              Verdict* verdicts) {
  const bool misere = play == Play::misere;
  const auto solve = has_short_games<T>(run)
                         ? (misere ? &nim_sums<kShortStep, Play::misere, T, Worth>
                                   : &nim_sums<kShortStep, Play::normal, T, Worth>)
                         : (misere ? &nim_sums<kLongStep, Play::misere, T, Worth>
                                   : &nim_sums<kLongStep, Play::normal, T, Worth>);
  solve(run, numbers.data(), worth, verdicts);
}

// Counts one bit of each byte of the piles. A byte holds the count, so it is good for 255 piles.
template <class D>
struct BitCounts {
  using Words = hn::Repartition<std::uint64_t, D>;
  hn::Vec<Words> counts;
  hn::Vec<D> any;
  int bit;

  HWY_INLINE void add(hn::Vec<D> piles) {
    const auto shifted = hn::ShiftRightSame(hn::BitCast(Words(), piles), bit);
    counts = hn::Add(counts, hn::And(shifted, hn::Set(Words(), 0x0101010101010101)));
    any = hn::Or(any, piles);
  }
};

// Lemire's test, exact for 32-bit numbers: n is a multiple if the fraction of n / modulus is 0.
class Multiples {
 public:
  explicit Multiples(Pile most)
      : most_(most), fraction_(kLargestPile / (std::min<Pile>(most, kMostPiles) + 1) + 1) {}

  [[nodiscard]] Pile most() const { return most_; }
  [[nodiscard]] bool lack(std::uint32_t number) const { return number * fraction_ >= fraction_; }

 private:
  Pile most_;
  Pile fraction_;
};

template <class T>
using BitTotals = std::array<std::uint32_t, sizeof(T)>;

template <class T, class D>
HWY_INLINE void add_chunk(const T* piles, std::size_t count, BitCounts<D>& chunk,
                          BitTotals<T>& totals) {
  const typename BitCounts<D>::Words words;
  chunk.counts = hn::Zero(words);
  add_piles<kLongStep>(piles, count, chunk);
  // Not SumOfLanes: under AVX-512, GCC adds the lanes as signed numbers, which may overflow.
  std::array<std::uint64_t, hn::MaxLanes(typename BitCounts<D>::Words())> lanes;
  hn::StoreU(chunk.counts, words, lanes.data());
  std::uint64_t counts = 0;
  for (const std::uint64_t lane : lanes) counts += lane;
  for (std::size_t bits = 32; bits >= 8 * sizeof(T); bits /= 2) counts += counts >> bits;
  for (std::size_t i = 0; i < sizeof(T); ++i)
    totals[i] += static_cast<std::uint8_t>(counts >> (8 * i));
}

// Eight passes cover every bit, and nearly every win shows in the first.
template <class T>
HWY_INLINE bool moore_wins(const T* piles, std::size_t count, const Multiples& multiples,
                           Play play) {
  using D = StepTag<T, kLongStep>;
  constexpr std::size_t kChunk = 255 / (kLongStep / sizeof(T)) * (kLongStep / sizeof(T));
  for (int bit = 0; bit < 8; ++bit) {
    BitTotals<T> totals{};
    BitCounts<D> chunk{hn::Zero(typename BitCounts<D>::Words()), hn::Zero(D()), bit};
    std::size_t done = 0;
    for (; count - done > kChunk; done += kChunk) add_chunk(piles + done, kChunk, chunk, totals);
    add_chunk(piles + done, count - done, chunk, totals);
    if (play == Play::misere && none_above_one(D(), chunk.any))
      return totals[0] == 0 || multiples.lack(totals[0] - 1);
    int uneven = 0;
    for (const std::uint32_t total : totals) uneven |= static_cast<int>(multiples.lack(total));
    if (uneven != 0) return true;
  }
  return false;
}

template <class T>
void moore_games(const Run run, const T* numbers, Play play, Pile most, Verdict* verdicts) {
  Multiples multiples(std::max<Pile>(most, 1));
  for (std::size_t game = 0; game < run.games; ++game) {
    if (most == 0 && run.limits[game] != multiples.most()) multiples = Multiples(run.limits[game]);
    const Extent extent = run.extent(game);
    verdicts[game] = verdict_of(moore_wins(numbers + extent.start, extent.count, multiples, play));
  }
}

// The first pile with the sum's top bit. The search may read on past the game, since a sum has no
// bit that none of its piles has.
template <class T>
void nim_moves(const Run run, const T* numbers, Verdict* verdicts, MoveList& out) {
  MoveList::Filler moves(out, run.games);
  using D = StepTag<T, 64>;
  constexpr std::size_t kPiles = 64 / sizeof(T);
  const StepTag<T, kLongStep> wide;
  for (std::size_t game = 0; game < run.games; ++game) {
    const Extent extent = run.extent(game);
    const T* piles = numbers + extent.start;
    prefetch_ahead(piles);
    NimSum<StepTag<T, kLongStep>, OwnSize> total{hn::Zero(wide), hn::Zero(wide), {}};
    add_piles<kLongStep>(piles, extent.count, total);
    const T sum = xor_of_lanes(wide, total.sum);
    const auto top = hn::Set(D(), std::bit_floor(sum));
    std::size_t first = 0;
    for (;; first += kPiles) {
      std::uint64_t found = 0;
      for (std::size_t i = 0; i < kPiles; i += hn::MaxLanes(D())) {
        found |= bits_of(D(), hn::Eq(hn::And(hn::LoadU(D(), piles + first + i), top), top)) << i;
      }
      if (found == 0) continue;
      first += static_cast<std::size_t>(std::countr_zero(found));
      break;
    }
    moves.add({static_cast<std::uint32_t>(first), piles[first], Pile{piles[first]} ^ sum});
    verdicts[game] = verdict_of(sum != 0);
  }
}

}  // namespace

bool nim(const Run& run, Play play, Verdict* verdicts) {
  std::visit([&](auto numbers) { nim_sums(run, numbers, play, OwnSize{}, verdicts); }, run.numbers);
  return true;
}

bool staircase(const Run& run, Play play, bool floor, Verdict* verdicts) {
  std::visit(
      [&](auto numbers) { nim_sums(run, numbers, play, OddStairs{floor ? 1U : 0U}, verdicts); },
      run.numbers);
  return true;
}

bool bash(const Run& run, Play play, Pile most, Verdict* verdicts) {
  const auto* numbers = std::get_if<std::span<const std::uint32_t>>(&run.numbers);
  if (numbers == nullptr || most == 0) return false;
  if (most >= UINT32_MAX) return nim(run, play, verdicts);
  const Remainder worth{static_cast<std::uint32_t>(most + 1),
                        static_cast<std::uint32_t>((Pile{1} << 32) / (most + 1))};
  nim_sums(run, *numbers, play, worth, verdicts);
  return true;
}

bool moore(const Run& run, Play play, Pile most, Verdict* verdicts) {
  std::visit([&](auto numbers) { moore_games(run, numbers.data(), play, most, verdicts); },
             run.numbers);
  return true;
}

bool first_nim_moves(const Run& run, Verdict* verdicts, MoveList& moves) {
  std::visit([&](auto numbers) { nim_moves(run, numbers.data(), verdicts, moves); }, run.numbers);
  return true;
}

template <class T>
FoldedBits fold_lanes(std::span<const T> piles) {
  const hn::ScalableTag<T> d;
  auto sum = hn::Zero(d);
  auto any = hn::Zero(d);
  for (; piles.size() >= 2 * hn::Lanes(d); piles = piles.subspan(2 * hn::Lanes(d))) {
    const auto first = hn::LoadU(d, piles.data());
    const auto second = hn::LoadU(d, piles.data() + hn::Lanes(d));
    sum = hn::Xor(sum, hn::Xor(first, second));
    any = hn::Or(any, hn::Or(first, second));
  }
  std::array<T, hn::MaxLanes(d)> sums;
  std::array<T, hn::MaxLanes(d)> anys;
  hn::StoreU(sum, d, sums.data());
  hn::StoreU(any, d, anys.data());
  const FoldedBits rest = nimsum::fold_bits(piles);
  return {nimsum::fold_bits<T>(sums).sum ^ rest.sum, nimsum::fold_bits<T>(anys).any | rest.any};
}

FoldedBits fold(const Numbers& piles) {
  return std::visit([](auto typed) { return fold_lanes(typed); }, piles);
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum::kernels {

bool nim(Simd simd, const Run& run, Play play, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, nim);
  return kernel != nullptr && kernel(run, play, verdicts);
}

bool first_nim_moves(Simd simd, const Run& run, Verdict* verdicts, MoveList& moves) {
  const auto kernel = NIMSUM_KERNEL(simd, first_nim_moves);
  return kernel != nullptr && kernel(run, verdicts, moves);
}

FoldedBits fold_bits(Simd simd, const Numbers& piles) {
  if (const auto kernel = NIMSUM_KERNEL(simd, fold)) return kernel(piles);
  return std::visit([](auto typed) { return nimsum::fold_bits(typed); }, piles);
}

bool staircase(Simd simd, const Run& run, Play play, bool floor, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, staircase);
  return kernel != nullptr && kernel(run, play, floor, verdicts);
}

bool bash(Simd simd, const Run& run, Play play, Pile most, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, bash);
  return kernel != nullptr && kernel(run, play, most, verdicts);
}

bool moore(Simd simd, const Run& run, Play play, Pile most, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, moore);
  return kernel != nullptr && kernel(run, play, most, verdicts);
}

}  // namespace nimsum::kernels
#endif
