// Kernels for games with one pile and a limit (Fibonacci Nim and Bash). Each lane holds one game.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>

#include "core/kernels/game_tiles.h"
#include "core/kernels/verdicts.h"
#include "core/model/fibonacci_numbers.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/game_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The number of vectors processed together, to hide the latency of each one's dependency chain.
constexpr std::size_t kInterleavedVectors = 4;

template <class Lane>
struct Tile {
  alignas(64) GameTile<Lane> piles;
  alignas(64) GameTile<Lane> limits;
  alignas(64) GameTile<Lane> wins;
  alignas(64) GameTile<Lane> takes;
};

template <class D>
struct Outcome {
  hn::Mask<D> wins;
  hn::Vec<D> take;  // 0 if no move wins
};

template <class Lane>
HWY_INLINE void store_moves(const Tile<Lane>& tile, std::size_t done, std::size_t games,
                            FirstMoves& moves) {
  MoveShape* HWY_RESTRICT shapes = moves.shapes.data() + done;
  Pile* HWY_RESTRICT lefts = moves.lefts.data() + done;
  for (std::size_t i = 0; i < games; ++i) shapes[i] = static_cast<MoveShape>(tile.takes[i] != 0);
  for (std::size_t i = 0; i < games; ++i)
    lefts[i] = static_cast<Lane>(tile.piles[i] - tile.takes[i]);
  std::fill_n(moves.piles.data() + done, games, 0);
  convert(tile.piles.data(), games, moves.sizes.data() + done);
}

// Solves the games one tile at a time. `rule.prepare` fills in the tile's limits, and `rule.solve`
// returns the Outcome of one vector of games, starting at a given index.
template <class Lane, class T, class Rule>
void solve_tiles(const Run& run, const T* numbers, const Rule rule, RunResults out) {
  const hn::ScalableTag<Lane> d;
  Tile<Lane> tile;
  for (std::size_t done = 0; done < run.games; done += kTileGames) {
    const std::size_t games = std::min(kTileGames, run.games - done);
    const Run part = run.slice(done, games);
    // Fill the unused lanes after the last game with ones, so that they hold valid input.
    const std::size_t step = kInterleavedVectors * hn::Lanes(d);
    for (GameTile<Lane>* column : {&tile.piles, &tile.limits, &tile.takes})
      std::fill_n(&(*column)[(games - 1) / step * step], step, 1);
    copy_piles(part, numbers, tile.piles.data());
    rule.prepare(part, tile);
    for (std::size_t i = 0; i < games; i += hn::Lanes(d)) {
      const auto [wins, take] = rule.solve(d, tile, i);
      hn::Store(hn::IfThenElseZero(wins, hn::Set(d, 1)), d, &tile.wins[i]);
      hn::Store(take, d, &tile.takes[i]);
    }
    convert(tile.wins.data(), games, out.verdicts + done);
    if (out.moves != nullptr) store_moves(tile, done, games, *out.moves);
  }
}

// Fibonacci Nim with K = 2. Greedily subtracts Fibonacci numbers from each pile. The last nonzero
// remainder is the smallest Zeckendorf term, which is the first winning take if it is within the
// limit.
struct Fibonacci {
  Play play;

  // Fills in `tile.limits`, and stores each pile's smallest term minus 1 in `tile.takes`.
  template <class Lane>
  HWY_INLINE void prepare(const Run& run, Tile<Lane>& tile) const {
    const Pile* limits = run.limits;
    Lane any = 0;
    for (std::size_t i = 0; i < run.games; ++i) {
      const Pile limit = limits != nullptr ? limits[i] : Pile{tile.piles[i]} - 1;
      tile.limits[i] = static_cast<Lane>(std::min<Pile>(limit, std::numeric_limits<Lane>::max()));
      any |= tile.piles[i];
    }
    const auto terms =
        static_cast<std::size_t>(std::ranges::upper_bound(kFibonacci, any) - kFibonacci.begin());
    const hn::ScalableTag<Lane> d;
    for (std::size_t i = 0; i < run.games; i += kInterleavedVectors * hn::Lanes(d))
      find_smallest_terms(d, terms, &tile.piles[i], &tile.takes[i]);
  }

  template <class D>
  HWY_INLINE void find_smallest_terms(D d, std::size_t terms, const hn::TFromD<D>* piles,
                                      hn::TFromD<D>* out) const {
    const auto one = hn::Set(d, 1);
    std::array<hn::Vec<D>, kInterleavedVectors> rest{};
    std::array<hn::Vec<D>, kInterleavedVectors> below_smallest{};
    for (std::size_t i = 0; i < kInterleavedVectors; ++i) {
      rest[i] =
          hn::Sub(hn::Load(d, piles + i * hn::Lanes(d)), hn::Set(d, play == Play::misere ? 1 : 0));
      below_smallest[i] = hn::Sub(rest[i], one);  // 0 wraps to the maximum, so Min ignores it
    }
    // Zeckendorf terms are never consecutive, so at most one of each pair is subtracted. Rounding
    // `terms` up to even is safe, because an even number of terms fits in both 32 and 64 bits.
    for (std::size_t term = terms + terms % 2; term > 0; term -= 2) {
      const auto larger = hn::Set(d, static_cast<hn::TFromD<D>>(kFibonacci[term - 1]));
      const auto smaller = hn::Set(d, static_cast<hn::TFromD<D>>(kFibonacci[term - 2]));
      for (std::size_t i = 0; i < kInterleavedVectors; ++i) {
        rest[i] = hn::Min(rest[i], hn::Min(hn::Sub(rest[i], larger), hn::Sub(rest[i], smaller)));
        below_smallest[i] = hn::Min(below_smallest[i], hn::Sub(rest[i], one));
      }
    }
    for (std::size_t i = 0; i < kInterleavedVectors; ++i)
      hn::Store(below_smallest[i], d, out + i * hn::Lanes(d));
  }

  template <class D>
  HWY_INLINE Outcome<D> solve(D d, const Tile<hn::TFromD<D>>& tile, std::size_t first) const {
    const auto limit = hn::Load(d, &tile.limits[first]);
    const auto below_smallest = hn::Load(d, &tile.takes[first]);
    const auto stuck =
        hn::Or(hn::Eq(hn::Load(d, &tile.piles[first]), hn::Zero(d)), hn::Eq(limit, hn::Zero(d)));
    const auto can_take = hn::AndNot(stuck, hn::Lt(below_smallest, limit));
    return {play == Play::misere ? hn::Or(can_take, stuck) : can_take,
            hn::IfThenElseZero(can_take, hn::Add(below_smallest, hn::Set(d, 1)))};
  }
};

// Bash on one pile. The winning take leaves a multiple of M+1, or one stone more in misere play.
// There is no vector division for 64-bit integers, so if `kWide` is set, `prepare` computes the
// remainders with scalar code and stores them in `tile.takes`.
template <bool kWide>
struct OnePileBash {
  Play play;
  Pile most;

  HWY_INLINE void prepare(const Run& run, Tile<Pile>& tile) const {
    if (most != 0) {
      std::fill_n(tile.limits.begin(), run.games, most);
    } else {
      convert(run.limits, run.games, tile.limits.data());
    }
    for (std::size_t i = 0; kWide && i < run.games; ++i) {
      const Pile modulus = tile.limits[i] + 1;
      tile.takes[i] = modulus == 0 ? tile.piles[i] : tile.piles[i] % modulus;
    }
  }

  // Returns piles % (limits + 1) for piles of up to 32 bits, using division of doubles. A
  // fractional quotient differs from any integer by at least one part in 2^32, so rounding it to 53
  // bits does not change its floor. The conversions use the fact that for n < 2^52, the mantissa of
  // 2^52 + n is n.
  template <class D>
  static HWY_INLINE hn::Vec<D> remainders(D d, hn::Vec<D> piles, hn::Vec<D> limits) {
    const hn::Rebind<double, D> real;
    const auto offset = hn::Set(real, 0x1p52);
    const auto pile = hn::Sub(hn::Or(hn::BitCast(real, piles), offset), offset);
    const auto limit = hn::BitCast(real, hn::Min(limits, hn::Set(d, UINT32_MAX)));
    const auto modulus = hn::Sub(hn::Or(limit, offset), hn::Set(real, 0x1p52 - 1));
    const auto rest = hn::Sub(pile, hn::Mul(hn::Floor(hn::Div(pile, modulus)), modulus));
    return hn::BitCast(d, hn::Xor(hn::Add(rest, offset), offset));
  }

  template <class D>
  HWY_INLINE Outcome<D> solve(D d, const Tile<Pile>& tile, std::size_t first) const {
    const auto pile = hn::Load(d, &tile.piles[first]);
    const auto limit = hn::Load(d, &tile.limits[first]);
    const auto rest = kWide ? hn::Load(d, &tile.takes[first]) : remainders(d, pile, limit);
    if (play == Play::normal) return {hn::Ne(rest, hn::Zero(d)), rest};
    const auto one = hn::Set(d, 1);
    const auto take = hn::IfThenElse(hn::Eq(rest, hn::Zero(d)), limit, hn::Sub(rest, one));
    return {hn::Ne(rest, one), hn::IfThenZeroElse(hn::Eq(pile, hn::Zero(d)), take)};
  }
};

}  // namespace

bool fibonacci(const Run& run, Play play, RunResults out) {
  std::visit(
      [&]<class T>(std::span<const T> numbers) {
        using Lane = std::conditional_t<sizeof(T) == sizeof(Pile), Pile, std::uint32_t>;
        solve_tiles<Lane>(run, numbers.data(), Fibonacci{play}, out);
      },
      run.numbers);
  return true;
}

bool one_pile_bash(const Run& run, Play play, Pile most, RunResults out) {
  if (!run.regular() || run.first.count != 1) return false;
  std::visit(
      [&]<class T>(std::span<const T> numbers) {
        solve_tiles<Pile>(run, numbers.data(), OnePileBash<sizeof(T) == sizeof(Pile)>{play, most},
                          out);
      },
      run.numbers);
  return true;
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum::kernels {

bool fibonacci(Simd simd, const Run& run, Play play, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, fibonacci);
  return kernel != nullptr && kernel(run, play, out);
}

bool one_pile_bash(Simd simd, const Run& run, Play play, Pile most, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, one_pile_bash);
  return kernel != nullptr && kernel(run, play, most, out);
}

}  // namespace nimsum::kernels
#endif
