// Kernels for Moore's Nim. To find a verdict, the lanes hold the piles of one game. To find a move,
// each lane counts the piles that have one particular bit.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/kernels/verdicts.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/moore_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/pile_steps.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {
namespace {

using nimsum::HWY_NAMESPACE::bits_of;
using nimsum::HWY_NAMESPACE::lowest_bit_index;

// For each byte of a pile, counts the piles that have bit `bit` of that byte set. The counters are
// bytes, so at most 255 piles may be added.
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

// Tests divisibility by `most` + 1 without dividing, by Lemire's method: n is a multiple if the
// fixed-point fractional part of n / (most + 1) is about 0. Exact for 32-bit n.
class Multiples {
 public:
  explicit Multiples(Pile most)
      : most_(most), fraction_(kLargestPile / (std::min<Pile>(most, kMostPiles) + 1) + 1) {}

  [[nodiscard]] Pile most() const { return most_; }
  [[nodiscard]] bool excludes(std::uint32_t number) const {
    return number * fraction_ >= fraction_;
  }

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
  // Avoid SumOfLanes: with AVX-512, GCC adds the lanes as signed numbers, which may overflow.
  std::array<std::uint64_t, hn::MaxLanes(typename BitCounts<D>::Words())> lanes;
  hn::StoreU(chunk.counts, words, lanes.data());
  std::uint64_t counts = 0;
  for (const std::uint64_t lane : lanes) counts += lane;
  for (std::size_t bits = 32; bits >= 8 * sizeof(T); bits /= 2) counts += counts >> bits;
  for (std::size_t i = 0; i < sizeof(T); ++i)
    totals[i] += static_cast<std::uint8_t>(counts >> (8 * i));
}

// Each pass checks one bit of every byte, so eight passes cover all bits. Nearly every won position
// is detected in the first pass.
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
      return totals[0] == 0 || multiples.excludes(totals[0] - 1);
    int uneven = 0;
    for (const std::uint32_t total : totals) uneven |= static_cast<int>(multiples.excludes(total));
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

// The largest modulus for which the sum of two remainders fits in a byte.
constexpr std::size_t kLargestModulus = 128;

// For each bit, the number of piles that have it set, modulo K+1. Each count occupies a byte lane.
template <class T>
class BitRemainders {
 public:
  HWY_INLINE BitRemainders(std::span<const T> piles, std::size_t modulus)
      : modulus_(hn::Set(D(), static_cast<std::uint8_t>(modulus))) {
    // Add two piles per modular reduction, because each reduction must wait for the previous one.
    const std::size_t odd = piles.size() % 2;
    const Pile unpaired = *piles.data() & -Pile{odd};
    for (std::size_t i = 0; i < kVectors; ++i)
      counts_[i] = hn::Sub(hn::Zero(D()), spread(unpaired, i));
    for (std::size_t pile = odd; pile < piles.size(); pile += 2) {
      for (std::size_t i = 0; i < kVectors; ++i) {
        const Bytes pair = hn::Add(spread(piles[pile], i), spread(piles[pile + 1], i));
        counts_[i] = reduced(hn::Sub(counts_[i], pair));
      }
    }
  }

  HWY_INLINE void remove(T size) {
    for (std::size_t i = 0; i < kVectors; ++i)
      counts_[i] = reduced(hn::Add(hn::Add(counts_[i], modulus_), spread(size, i)));
  }

  // Returns a mask of the bits whose count is more than `most` short of a multiple of the modulus.
  [[nodiscard]] HWY_INLINE Pile lacking_over(std::size_t most) const {
    const auto bound = hn::Set(D(), static_cast<std::uint8_t>(most));
    Pile bits = 0;
    for (std::size_t i = 0; i < kVectors; ++i) {
      const auto lacking = reduced(hn::Sub(modulus_, counts_[i]));
      bits |= bits_of(D(), hn::Gt(lacking, bound)) << i * kLanes;
    }
    return bits;
  }

  [[nodiscard]] HWY_INLINE std::size_t of_bit(std::size_t bit) const {
    std::array<std::uint8_t, kBits> counts;
    for (std::size_t i = 0; i < kVectors; ++i) hn::StoreU(counts_[i], D(), &counts[i * kLanes]);
    return counts[bit];
  }

 private:
  static constexpr std::size_t kBits = sizeof(T) == sizeof(Pile) ? 64 : 32;
  using D = hn::CappedTag<std::uint8_t, 32>;
  using Bytes = hn::Vec<D>;
  static constexpr std::size_t kLanes = hn::MaxLanes(D());
  static constexpr std::size_t kVectors = kBits / kLanes;

  // Expands the bits of `size` that belong to vector number `vector` into lanes: 0xFF for a set
  // bit, and 0 otherwise.
  static HWY_INLINE Bytes spread(Pile size, std::size_t vector) {
    const Pile bits = size >> vector * kLanes;
    return hn::VecFromMask(D(),
                           hn::LoadMaskBits(D(), reinterpret_cast<const std::uint8_t*>(&bits)));
  }

  // Subtracts the modulus from counts that have reached it. For smaller counts the subtraction
  // wraps around to a larger number, so Min keeps the original.
  [[nodiscard]] HWY_INLINE Bytes reduced(Bytes counts) const {
    return hn::Min(counts, hn::Sub(counts, modulus_));
  }

  Bytes modulus_;
  std::array<Bytes, kVectors> counts_{};
};

template <class T>
struct HasBit {
  T bit;

  template <class D>
  HWY_INLINE hn::Mask<D> operator()(D d, const T* piles) const {
    return hn::TestBit(hn::LoadU(d, piles), hn::Set(d, bit));
  }
};

// Returns the index of the first pile that has `bit` set and is not yet in `parts`. Such a pile
// must exist.
template <class T>
HWY_INLINE std::uint32_t first_unchanged_with(T bit, const T* piles, Move parts) {
  constexpr std::size_t kStep = std::min(kLongStep, 64 * sizeof(T));
  for (std::size_t first = 0;; first += kStep / sizeof(T)) {
    std::uint64_t found = piles_that_pass<kStep>(piles + first, HasBit<T>{bit});
    for (const Part& part : parts) {
      const std::size_t lane = part.pile - first;
      found &= ~(std::uint64_t{lane < 64} << lane % 64);
    }
    if (found != 0) return static_cast<std::uint32_t>(first + lowest_bit_index(found));
  }
}

// Computes the same move as `balance_bits` in core/games/moore.cpp, but leaves the parts unsorted,
// and returns their number. Instead of visiting each bit, it jumps to the next bit whose count the
// free (already reduced) piles cannot fix, and fixes all higher bits in one step.
template <class T>
HWY_INLINE std::size_t balance_all_bits(std::span<const T> piles, std::size_t modulus,
                                        Part* parts) {
  BitRemainders<T> remainders(piles, modulus);
  std::size_t free = 0;
  for (Pile unfixed = kLargestPile;;) {
    const Pile bit = std::bit_floor(remainders.lacking_over(free) & unfixed);
    const Pile above = bit == 0 ? unfixed : unfixed & -bit & ~bit;
    for (std::size_t i = 0; i < free; ++i) parts[i].left |= remainders.lacking_over(i) & above;
    if (bit == 0) return free;
    unfixed = bit - 1;
    for (std::size_t surplus = remainders.of_bit(lowest_bit_index(bit)); surplus > 0; --surplus) {
      const std::uint32_t pile =
          first_unchanged_with(static_cast<T>(bit), piles.data(), {parts, free});
      parts[free++] = {pile, piles[pile], piles[pile] & -bit & ~bit};
      remainders.remove(piles[pile]);
    }
  }
}

// Finds each game's verdict and move. Two cases are left to the scalar solver: a modulus above
// kLargestModulus, and misere endgames, in which at most K piles exceed 1.
template <class T>
void moore_moves(const Run run, std::span<const T> numbers, Play play, Pile most, RunResults out) {
  thread_local std::array<Part, kLargestModulus> parts;
  for (std::size_t game = 0; game < run.games; ++game) {
    const BasicPosition<T> position = run.position(numbers, game);
    const std::span<const T> piles = position.piles;
    // A K above the number of piles is equivalent to K = the number of piles.
    const std::size_t modulus = std::min<Pile>(most != 0 ? most : position.limit, piles.size()) + 1;
    const auto is_large = [](T size) { return size > 1; };
    if (modulus > kLargestModulus ||
        (play == Play::misere && std::cmp_less(std::ranges::count_if(piles, is_large), modulus))) {
      out.moves->unsolved.push_back(game);
      continue;
    }
    const std::span<Part> move(parts.data(), balance_all_bits(piles, modulus, parts.data()));
    std::ranges::sort(move, {}, &Part::pile);
    out.verdicts[game] = verdict_of(!move.empty());
    out.moves->set(game, move);
  }
}

}  // namespace

bool moore(const Run& run, Play play, Pile most, RunResults out) {
  std::visit(
      [&](auto numbers) {
        if (out.moves != nullptr) return moore_moves(run, numbers, play, most, out);
        moore_games(run, numbers.data(), play, most, out.verdicts);
      },
      run.numbers);
  return true;
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum::kernels {

bool moore(Simd simd, const Run& run, Play play, Pile most, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, moore);
  return kernel != nullptr && kernel(run, play, most, out);
}

}  // namespace nimsum::kernels
#endif
