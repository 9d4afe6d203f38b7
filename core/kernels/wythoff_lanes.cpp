// Kernels for Wythoff's game, with a game in each lane.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>

#include "core/kernels/game_tiles.h"
#include "core/kernels/verdicts.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/wythoff_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// All ones in the 64-bit lanes whose low halves are lost: b(b-a) - a^2 lies in [0, 3a - b].
// A negative difference wraps around to at least 2^33 - 1, which is outside too.
template <class D>
HWY_INLINE hn::Vec<D> even_lanes_lost(D d, hn::Vec<D> a, hn::Vec<D> b) {
  const hn::Repartition<std::int64_t, D> wide;
  const auto excess = hn::Sub(hn::MulEven(b, hn::Sub(b, a)), hn::MulEven(a, a));
  const auto slack = hn::Sub(hn::MulEven(a, hn::Set(d, 3)), hn::MulEven(b, hn::Set(d, 1)));
  const auto signs = hn::Or(hn::Or(excess, slack), hn::Sub(slack, excess));
  return hn::BitCast(d, hn::Not(hn::BroadcastSignBit(hn::BitCast(wide, signs))));
}

// For piles of up to 32 bits. With a <= b and d = b - a, lost when a = floor(d * phi). As phi is
// the positive root of x^2 = x + 1, that is a^2 <= d * b and d * (b + 1) <= a * (a + 2).
template <class D>
HWY_INLINE hn::Mask<D> narrow_pairs_won(D d, Play play, hn::Vec<D> first, hn::Vec<D> second) {
  const auto a = hn::Min(first, second);
  const auto b = hn::Max(first, second);
  const auto lost = hn::MaskFromVec(hn::OddEven(
      even_lanes_lost(d, hn::Reverse2(d, a), hn::Reverse2(d, b)), even_lanes_lost(d, a, b)));
  if (play == Play::normal) return hn::Not(lost);
  const auto small = hn::Lt(b, hn::Set(d, 3));
  const auto small_lost = hn::Eq(hn::Add(a, b), hn::Mul(b, b));  // 0 0, 0 1 and 2 2
  const auto swapped = hn::AndNot(hn::Eq(b, hn::Zero(d)), hn::And(small, small_lost));
  return hn::Not(hn::Or(swapped, hn::AndNot(small, lost)));
}

template <class T>
void wythoff_verdicts(const Run& run, const T* numbers, Play play, Verdict* verdicts) {
  const hn::ScalableTag<std::uint32_t> d;
  alignas(64) GameTile<std::uint32_t> first{};
  alignas(64) GameTile<std::uint32_t> second{};
  for (std::size_t done = 0; done < run.games; done += kTileGames) {
    const Run tile = run.slice(done, std::min(kTileGames, run.games - done));
    copy_piles(tile, numbers, first.data());
    copy_piles(tile, numbers + 1, second.data());
    for (std::size_t i = 0; i < tile.games; i += hn::Lanes(d)) {
      const auto wins = narrow_pairs_won(d, play, hn::Load(d, &first[i]), hn::Load(d, &second[i]));
      hn::Store(hn::IfThenElseZero(wins, hn::Set(d, 1)), d, &first[i]);
    }
    convert(first.data(), tile.games, verdicts + done);
  }
}

using WordTag = hn::ScalableTag<Pile>;
using Words = hn::Vec<WordTag>;

// floor((n + kPlus) / phi) for n of kLimbs limbs of 32 bits, by long multiplication with twice as
// many limbs of 1 / phi. For a width of w bits, that constant is off by under 2^(-2w-3), while
// n / phi misses every whole number by more than 1 / 3n. So the result is exact.
template <std::size_t kLimbs, Pile kPlus>
HWY_INLINE Words over_phi(Words n) {
  constexpr std::array<std::uint32_t, 4> kInverse =
      kLimbs == 1 ? std::array<std::uint32_t, 4>{0x7F4A7C16, 0x9E3779B9}
                  : std::array<std::uint32_t, 4>{0x5CEDC834, 0xF39CC060, 0x7F4A7C15, 0x9E3779B9};
  const WordTag d;
  const hn::Repartition<std::uint32_t, WordTag> halves;
  std::array<Words, 2 * kLimbs> sum{};
  for (std::size_t j = 0; j < sum.size(); ++j) sum[j] = hn::Set(d, kPlus * kInverse[j]);
  // Each limb of n adds its product, and then the lowest limb of the sum is dropped.
  for (std::size_t i = 0; i < kLimbs; ++i, n = hn::ShiftRight<32>(n)) {
    Words carry = hn::Zero(d);
    for (std::size_t j = 0; j < sum.size(); ++j) {
      const Words product = hn::MulEven(hn::BitCast(halves, n), hn::Set(halves, kInverse[j]));
      const Words place = hn::Add(hn::Add(product, sum[j]), carry);
      if (j > 0) sum[j - 1] = hn::And(place, hn::Set(d, UINT32_MAX));
      carry = hn::ShiftRight<32>(place);
    }
    sum.back() = carry;
  }
  return kLimbs == 1 ? sum.back() : hn::Or(sum[sum.size() - 2], hn::ShiftLeft<32>(sum.back()));
}

// Returns the size that forms a lost pair with `size`. That partner is the larger of the two if
// floor((size + 1) / phi) > floor(size / phi). A partner beyond 64 bits is returned as 2^64-1,
// which no pile can shrink to.
template <std::size_t kLimbs>
HWY_INLINE Words partner_of(Words size, Play play) {
  const WordTag d;
  const Words quotient = over_phi<kLimbs, 1>(size);
  Words larger = hn::Add(size, quotient);
  if constexpr (kLimbs == 2) larger = hn::Or(larger, hn::VecFromMask(d, hn::Lt(larger, size)));
  const Words partner =
      hn::IfThenElse(hn::Eq(quotient, over_phi<kLimbs, 0>(size)), quotient, larger);
  if (play == Play::normal) return partner;
  // Misere play pairs 0 with 1, and 2 with itself.
  const Words small = hn::Xor(size, hn::IfThenElseZero(hn::Lt(size, hn::Set(d, 2)), hn::Set(d, 1)));
  return hn::IfThenElse(hn::Lt(size, hn::Set(d, 3)), small, partner);
}

// Returns the smaller pile of the lost pair whose piles differ by `gap`. The result can overflow,
// but only when a move on one pile wins, and then it is not used.
template <std::size_t kLimbs>
HWY_INLINE Words smaller_for(Words gap, Play play) {
  const WordTag d;
  const Words smaller = hn::Add(gap, over_phi<kLimbs, 0>(gap));
  if (play == Play::normal) return smaller;
  return hn::IfThenElse(hn::Lt(gap, hn::Set(d, 2)), hn::Sub(hn::Set(d, 2), hn::Add(gap, gap)),
                        smaller);
}

// Completes the moves that take from both piles, and adds them to `moves.listed`. On entry,
// `moves.lefts` holds only what such a move leaves of the first pile.
HWY_INLINE void list_moves_on_both(const Pile* first, const Pile* second, std::size_t done,
                                   std::size_t games, FirstMoves& moves) {
  GameTile<std::uint8_t> found;
  std::size_t count = 0;
  for (std::size_t i = 0; i < games; ++i) {
    found[count] = static_cast<std::uint8_t>(i);
    count += moves.shapes[done + i] == MoveShape::listed ? 1 : 0;
  }
  for (const std::size_t i : std::span(found.data(), count)) {
    const Pile take = first[i] - moves.lefts[done + i];
    moves.set(done + i,
              std::array{Part{0, first[i], first[i] - take}, Part{1, second[i], second[i] - take}});
  }
}

// Finds each game's verdict and first move. If neither pile can shrink to the other's partner, the
// winning move, if any, takes from both piles.
template <class T>
void wythoff_moves(const Run& run, const T* numbers, Play play, RunResults out) {
  constexpr std::size_t kLimbs = sizeof(T) == sizeof(Pile) ? 2 : 1;
  const WordTag d;
  FirstMoves& moves = *out.moves;
  alignas(64) GameTile<Pile> first{};
  alignas(64) GameTile<Pile> second{};
  alignas(64) GameTile<Pile> verdicts;
  alignas(64) GameTile<Pile> shapes;
  const Words one = hn::Set(d, 1);
  for (std::size_t done = 0; done < run.games; done += kTileGames) {
    const Run tile = run.slice(done, std::min(kTileGames, run.games - done));
    copy_piles(tile, numbers, first.data());
    copy_piles(tile, numbers + 1, second.data());
    Pile* const piles = moves.piles.data() + done;
    Pile* const sizes = moves.sizes.data() + done;
    Pile* const lefts = moves.lefts.data() + done;
    for (std::size_t i = 0; i < tile.games; i += hn::Lanes(d)) {
      const Words a = hn::Load(d, &first[i]);
      const Words b = hn::Load(d, &second[i]);
      const Words left_of_a = partner_of<kLimbs>(b, play);
      const Words left_of_b = partner_of<kLimbs>(a, play);
      const Words low = hn::Min(a, b);
      const Words low_left = smaller_for<kLimbs>(hn::Sub(hn::Xor(hn::Xor(a, b), low), low), play);
      const auto on_a = hn::Lt(left_of_a, a);
      const auto on_b = hn::AndNot(on_a, hn::Lt(left_of_b, b));
      const auto on_one = hn::Or(on_a, on_b);
      const auto on_both = hn::AndNot(on_one, hn::Lt(low_left, low));
      const Words shape = hn::IfThenElse(on_both, hn::Set(d, static_cast<Pile>(MoveShape::listed)),
                                         hn::IfThenElseZero(on_one, one));
      const Words left_by_both = hn::Sub(a, hn::IfThenElseZero(on_both, hn::Sub(low, low_left)));
      hn::StoreU(hn::IfThenElseZero(on_b, one), d, piles + i);
      hn::StoreU(hn::IfThenElse(on_b, b, a), d, sizes + i);
      hn::StoreU(hn::IfThenElse(on_a, left_of_a, hn::IfThenElse(on_b, left_of_b, left_by_both)), d,
                 lefts + i);
      hn::Store(shape, d, &shapes[i]);
      hn::Store(hn::IfThenElseZero(hn::Or(hn::Or(on_one, on_both), hn::Ne(left_of_a, a)), one), d,
                &verdicts[i]);
    }
    convert(verdicts.data(), tile.games, out.verdicts + done);
    convert(shapes.data(), tile.games, moves.shapes.data() + done);
    list_moves_on_both(first.data(), second.data(), done, tile.games, moves);
  }
}

}  // namespace

bool wythoff(const Run& run, Play play, RunResults out) {
  return std::visit(
      [&]<class T>(std::span<const T> numbers) {
        if (out.moves != nullptr) {
          wythoff_moves(run, numbers.data(), play, out);
        } else if constexpr (sizeof(T) < sizeof(Pile)) {
          wythoff_verdicts(run, numbers.data(), play, out.verdicts);
        }
        return out.moves != nullptr || sizeof(T) < sizeof(Pile);
      },
      run.numbers);
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum::kernels {

bool wythoff(Simd simd, const Run& run, Play play, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, wythoff);
  return kernel != nullptr && kernel(run, play, out);
}

}  // namespace nimsum::kernels
#endif
