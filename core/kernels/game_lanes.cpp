// Kernels for games of one or two piles, with a game in each lane.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>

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

constexpr std::size_t kTile = 256;

// Two numbers of each of some games, in columns that stay in the first-level cache.
template <class Lane>
struct Tile {
  alignas(64) std::array<Lane, kTile> first{};
  alignas(64) std::array<Lane, kTile> second{};
};

// The strides that text and arrays usually have get loops of their own, which vectorize.
template <class T, class Lane>
HWY_INLINE void copy_piles(const Run& run, const T* HWY_RESTRICT numbers, Lane* HWY_RESTRICT out) {
  const std::size_t games = run.games;
  if (run.regular() && run.stride == 1) {
    for (std::size_t i = 0; i < games; ++i) out[i] = numbers[run.first.start + i];
  } else if (run.regular() && run.stride == 2) {
    for (std::size_t i = 0; i < games; ++i) out[i] = numbers[run.first.start + 2 * i];
  } else {
    for (std::size_t i = 0; i < games; ++i) out[i] = numbers[run.extent(i).start];
  }
}

// Runs `Rule` over the games, a vector at a time. A rule fills a tile and tells which lanes win.
template <class Lane, class T, class Rule>
void solve_tiles(const Run& run, const T* numbers, const Rule rule, Verdict* verdicts) {
  const hn::ScalableTag<Lane> d;
  Tile<Lane> tile;
  for (std::size_t done = 0; done < run.games; done += kTile) {
    const std::size_t games = std::min(kTile, run.games - done);
    rule.fill(run.slice(done, games), numbers, tile);
    for (std::size_t i = 0; i < games; i += hn::Lanes(d)) {
      const auto wins = rule.wins(d, hn::Load(d, &tile.first[i]), hn::Load(d, &tile.second[i]));
      hn::Store(hn::IfThenElseZero(wins, hn::Set(d, 1)), d, &tile.first[i]);
    }
    for (std::size_t i = 0; i < games; ++i) {
      verdicts[done + i] = static_cast<Verdict>(tile.first[i]);
    }
  }
}

// For piles of up to 32 bits. With a <= b and d = b - a, lost when a = floor(d * phi). As phi is
// the positive root of x^2 = x + 1, that is a^2 <= d * b and d * (b + 1) <= a * (a + 2).
struct Wythoff {
  Play play;

  template <class T>
  HWY_INLINE void fill(const Run& run, const T* numbers, Tile<std::uint32_t>& tile) const {
    copy_piles(run, numbers, tile.first.data());
    copy_piles(run, numbers + 1, tile.second.data());
  }

  // All ones in the 64-bit lanes whose low halves are lost: b(b-a) - a^2 lies in [0, 3a - b].
  // A negative difference wraps around to at least 2^33 - 1, which is outside too.
  template <class D>
  static HWY_INLINE hn::Vec<D> even_lanes_lost(D d, hn::Vec<D> a, hn::Vec<D> b) {
    const hn::Repartition<std::int64_t, D> wide;
    const auto excess = hn::Sub(hn::MulEven(b, hn::Sub(b, a)), hn::MulEven(a, a));
    const auto slack = hn::Sub(hn::MulEven(a, hn::Set(d, 3)), hn::MulEven(b, hn::Set(d, 1)));
    const auto signs = hn::Or(hn::Or(excess, slack), hn::Sub(slack, excess));
    return hn::BitCast(d, hn::Not(hn::BroadcastSignBit(hn::BitCast(wide, signs))));
  }

  template <class D>
  HWY_INLINE hn::Mask<D> wins(D d, hn::Vec<D> first, hn::Vec<D> second) const {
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
};

// Takes Zeckendorf terms off greedily; the last remainder above zero is the smallest term.
struct Fibonacci {
  Play play;
  std::size_t terms;  // how many of them fit a pile

  template <class T, class Lane>
  HWY_INLINE void fill(const Run& run, const T* numbers, Tile<Lane>& tile) const {
    copy_piles(run, numbers, tile.first.data());
    const Pile* limits = run.limits;
    for (std::size_t i = 0; i < run.games; ++i) {
      const Pile limit = limits != nullptr ? limits[i] : Pile{tile.first[i]} - 1;
      tile.second[i] = static_cast<Lane>(std::min<Pile>(limit, std::numeric_limits<Lane>::max()));
    }
  }

  template <class D>
  HWY_INLINE hn::Mask<D> wins(D d, hn::Vec<D> pile, hn::Vec<D> limit) const {
    const auto one = hn::Set(d, 1);
    auto rest = play == Play::misere ? hn::Sub(pile, one) : pile;
    auto below_smallest = hn::Sub(rest, one);  // zero wraps around, and so never counts
    for (std::size_t i = terms; i-- > 0;) {
      rest = hn::Min(rest, hn::Sub(rest, hn::Set(d, static_cast<hn::TFromD<D>>(kFibonacci[i]))));
      below_smallest = hn::Min(below_smallest, hn::Sub(rest, one));
    }
    const auto can_take = hn::Lt(below_smallest, limit);
    if (play == Play::normal) return can_take;
    return hn::Or(can_take, hn::Or(hn::Eq(pile, hn::Zero(d)), hn::Eq(limit, hn::Zero(d))));
  }
};

// For piles of up to 32 bits. Their quotient misses a whole number by at least one part in 2^32,
// so rounding it to 53 bits never crosses one.
struct OnePileBash {
  Play play;
  Pile most;

  template <class T>
  HWY_INLINE void fill(const Run& run, const T* numbers, Tile<Pile>& tile) const {
    copy_piles(run, numbers, tile.first.data());
    if (most != 0) {
      tile.second.fill(most);
    } else {
      std::copy_n(run.limits, run.games, tile.second.begin());
    }
  }

  // Exact below 2^52, where the mantissa of 2^52 + n is n.
  template <class D>
  static HWY_INLINE auto to_double(D /*tag*/, hn::Vec<D> numbers) {
    const hn::Rebind<double, D> real;
    const auto offset = hn::Set(real, 0x1p52);
    return hn::Sub(hn::Or(hn::BitCast(real, numbers), offset), offset);
  }

  template <class D>
  HWY_INLINE hn::Mask<D> wins(D d, hn::Vec<D> piles, hn::Vec<D> limits) const {
    const hn::Rebind<double, D> real;
    const auto pile = to_double(d, piles);
    const auto modulus =
        hn::Add(to_double(d, hn::Min(limits, hn::Set(d, UINT32_MAX))), hn::Set(real, 1));
    const auto rest = hn::Sub(pile, hn::Mul(hn::Floor(hn::Div(pile, modulus)), modulus));
    return hn::RebindMask(d, hn::Ne(rest, hn::Set(real, play == Play::misere ? 1 : 0)));
  }
};

}  // namespace

bool wythoff(const Run& run, Play play, Verdict* verdicts) {
  return std::visit(
      [&]<class T>(std::span<const T> numbers) {
        if constexpr (sizeof(T) < sizeof(Pile)) {
          solve_tiles<std::uint32_t>(run, numbers.data(), Wythoff{play}, verdicts);
        }
        return sizeof(T) < sizeof(Pile);
      },
      run.numbers);
}

bool fibonacci(const Run& run, Play play, Verdict* verdicts) {
  std::visit(
      [&]<class T>(std::span<const T> numbers) {
        using Lane = std::conditional_t<sizeof(T) == sizeof(Pile), Pile, std::uint32_t>;
        const auto terms = static_cast<std::size_t>(
            std::upper_bound(kFibonacci.begin(), kFibonacci.end(), std::numeric_limits<T>::max()) -
            kFibonacci.begin());
        solve_tiles<Lane>(run, numbers.data(), Fibonacci{play, terms}, verdicts);
      },
      run.numbers);
  return true;
}

bool one_pile_bash(const Run& run, Play play, Pile most, Verdict* verdicts) {
  if (!run.regular() || run.first.count != 1) return false;
  return std::visit(
      [&]<class T>(std::span<const T> numbers) {
        if constexpr (sizeof(T) < sizeof(Pile)) {
          solve_tiles<Pile>(run, numbers.data(), OnePileBash{play, most}, verdicts);
        }
        return sizeof(T) < sizeof(Pile);
      },
      run.numbers);
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace nimsum::kernels {

bool wythoff(Simd simd, const Run& run, Play play, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, wythoff);
  return kernel != nullptr && kernel(run, play, verdicts);
}

bool fibonacci(Simd simd, const Run& run, Play play, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, fibonacci);
  return kernel != nullptr && kernel(run, play, verdicts);
}

bool one_pile_bash(Simd simd, const Run& run, Play play, Pile most, Verdict* verdicts) {
  const auto kernel = NIMSUM_KERNEL(simd, one_pile_bash);
  return kernel != nullptr && kernel(run, play, most, verdicts);
}

}  // namespace nimsum::kernels
#endif
