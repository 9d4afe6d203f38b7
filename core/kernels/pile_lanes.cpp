// Kernels for Nim and for games that reduce to it (Staircase Nim and Bash). The lanes hold the
// piles of one game.
#include "core/kernels/targets.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/kernels/verdicts.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/pile_lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/kernels/pile_steps.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {
namespace {

using nimsum::HWY_NAMESPACE::lowest_bit_index;
using nimsum::HWY_NAMESPACE::pop_lowest_bit;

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

// OwnSize (Nim), OddStairs (Staircase Nim) and Remainder (Bash) are the choices for the `Worth`
// template parameter, which reduces a game to Nim. Each provides:
//   operator()  maps piles to Nim values, and always maps 0 to 0
//   changed_by  the Nim value that a move on a given pile changes
//   can_reach   a mask of the piles whose move can change that value to a target
//   left        the size of the pile after that move
//   lowest      the index of the first pile that may be moved from
struct OwnSize {
  static constexpr std::size_t lowest() { return 0; }

  template <class D>
  HWY_INLINE hn::Vec<D> operator()(D /*tag*/, hn::Vec<D> piles) const {
    return piles;
  }
  template <class D>
  static HWY_INLINE hn::Vec<D> changed_by(D d, const hn::TFromD<D>* piles) {
    return hn::LoadU(d, piles);
  }
  static Pile changed_by(const auto* piles, std::size_t i) { return piles[i]; }

  template <class V>
  static HWY_INLINE auto can_reach(V /*piles*/, V values, V targets) {
    return hn::Lt(targets, values);
  }
  static Pile left(Pile /*size*/, Pile /*value*/, Pile target) { return target; }
};

template <class T>
constexpr auto kEveryOther = [] {
  std::array<T, kLongStep / sizeof(T)> lanes{};
  for (std::size_t i = 0; i < lanes.size(); i += 2) lanes[i] = static_cast<T>(~T{0});
  return lanes;
}();

struct OddStairs {
  bool floor;  // the first pile is the floor, which has no moves

  [[nodiscard]] std::size_t lowest() const { return floor ? 1 : 0; }

  template <class D>
  [[nodiscard]] HWY_INLINE hn::Mask<D> odd(D d) const {
    return hn::MaskFromVec(hn::LoadU(d, &kEveryOther<hn::TFromD<D>>[lowest()]));
  }
  template <class D>
  HWY_INLINE hn::Vec<D> operator()(D d, hn::Vec<D> piles) const {
    return hn::IfThenElseZero(odd(d), piles);
  }

  // A move from an odd stair lowers that stair's value. A move from an even stair raises the value
  // of the stair below.
  template <class D>
  [[nodiscard]] HWY_INLINE hn::Vec<D> changed_by(D d, const hn::TFromD<D>* piles) const {
    return hn::IfThenElse(odd(d), hn::LoadU(d, piles), hn::LoadU(d, piles - 1));
  }
  [[nodiscard]] Pile changed_by(const auto* piles, std::size_t i) const {
    return *(piles + i - (i + lowest()) % 2);
  }

  template <class V>
  [[nodiscard]] HWY_INLINE auto can_reach(V piles, V values, V targets) const {
    const auto is_odd = odd(hn::DFromV<V>());
    const auto fills = hn::AndNot(hn::Lt(piles, hn::Sub(targets, values)), hn::Lt(values, targets));
    return hn::Or(hn::And(is_odd, hn::Lt(targets, values)), hn::AndNot(is_odd, fills));
  }
  static Pile left(Pile size, Pile value, Pile target) {
    return size - (std::max(value, target) - std::min(value, target));
  }
};

// Maps 32-bit piles to their remainders, by multiplying by a reciprocal. The reciprocal is rounded
// down, so the quotient may be 1 too small. Of the two candidate remainders, the wrong one is too
// large or has wrapped around, so Min selects the right one.
struct Remainder {
  static constexpr std::size_t lowest() { return 0; }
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
  template <class D>
  [[nodiscard]] HWY_INLINE hn::Vec<D> changed_by(D d, const std::uint32_t* piles) const {
    return (*this)(d, hn::LoadU(d, piles));
  }
  [[nodiscard]] Pile changed_by(const std::uint32_t* piles, std::size_t i) const {
    const Pile size = piles[i];
    const Pile rest = size - (size * reciprocal >> 32) * modulus;
    return std::min(rest, rest - modulus);
  }

  // A pile at least as large as the modulus can also raise its value, by wrapping around.
  template <class V>
  [[nodiscard]] HWY_INLINE auto can_reach(V piles, V values, V targets) const {
    const auto below_modulus = hn::Lt(targets, hn::Set(hn::DFromV<V>(), modulus));
    const auto wraps_around = hn::And(hn::Ne(piles, values), hn::Ne(targets, values));
    return hn::Or(hn::Lt(targets, values), hn::And(below_modulus, wraps_around));
  }
  [[nodiscard]] Pile left(Pile size, Pile value, Pile target) const {
    return size - value + target - (target > value ? modulus : 0);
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

// Accumulates the XOR of the values. In misere play it also counts the values above 1, which
// determine the winning move.
template <class D, Play kPlay, class Worth>
struct CountingSum {
  hn::Vec<D> sum;
  Worth worth;
  std::size_t above_one = 0;

  HWY_INLINE void add(hn::Vec<D> piles) {
    const auto values = worth(D(), piles);
    sum = hn::Xor(sum, values);
    if constexpr (kPlay == Play::misere)
      above_one += hn::CountTrue(D(), hn::Gt(values, hn::Set(D(), 1)));
  }
};

// The bits to flip in one pile's value to make the position lost. In misere play they can differ
// between values up to 1 (`of_small`) and values above 1 (`of_large`).
template <class T, Play kPlay, class Worth>
struct Flips {
  T of_small;
  T of_large;
  Worth worth;

  // Returns a mask of the piles that have a winning move.
  template <class D>
  HWY_INLINE hn::Mask<D> operator()(D d, const T* piles) const {
    const auto values = worth.changed_by(d, piles);
    auto flips = hn::Set(d, of_small);
    if constexpr (kPlay == Play::misere)
      flips = hn::IfThenElse(hn::Gt(values, hn::Set(d, 1)), hn::Set(d, of_large), flips);
    return worth.can_reach(hn::LoadU(d, piles), values, hn::Xor(values, flips));
  }

  [[nodiscard]] HWY_INLINE Pile left_of(const T* piles, std::size_t i) const {
    const Pile value = worth.changed_by(piles, i);
    return worth.left(piles[i], value, value ^ (value > 1 ? of_large : of_small));
  }
};

template <std::size_t kStep, Play kPlay, class T, class Worth>
HWY_INLINE Flips<T, kPlay, Worth> find_flips(const T* piles, std::size_t count, Worth worth) {
  const StepTag<T, kStep> d;
  CountingSum<StepTag<T, kStep>, kPlay, Worth> total{hn::Zero(d), worth};
  add_piles<kStep>(piles, count, total);
  const T sum = xor_of_lanes(d, total.sum);
  const auto flips_if = [&](std::size_t above_one) {
    return static_cast<T>(sum ^ T{kPlay == Play::misere && total.above_one == above_one});
  };
  return {flips_if(0), flips_if(1), worth};
}

template <std::size_t kStep, Play kPlay, class T, class Worth>
void nim_moves(const Run run, const T* numbers, Worth worth, RunResults out) {
  constexpr std::size_t kSearchStep = std::min<std::size_t>(kStep, 64);
  MoveShape* const shapes = out.moves->shapes.data();
  Pile* const pile_indices = out.moves->piles.data();
  Pile* const sizes = out.moves->sizes.data();
  Pile* const lefts = out.moves->lefts.data();
  for (std::size_t game = 0; game < run.games; ++game) {
    const Extent extent = run.extent(game);
    const T* piles = numbers + extent.start;
    prefetch_ahead(piles);
    const auto flips = find_flips<kStep, kPlay>(piles, extent.count, worth);
    const bool wins = flips.of_small != 0;

    // For a lost game, set bit 0 so that the search below is skipped without a branch on the
    // verdict.
    std::size_t first = 0;
    std::uint64_t found =
        (piles_that_pass<kSearchStep>(piles, flips) >> worth.lowest() << worth.lowest()) |
        (wins ? 0 : 1);
    while (found == 0 && (first += kSearchStep / sizeof(T)) < extent.count)
      [[unlikely]] found = piles_that_pass<kSearchStep>(piles + first, flips);
    first += lowest_bit_index(found);
    const bool inside = first < extent.count;
    first = inside ? first : 0;

    out.verdicts[game] = verdict_of(wins);
    shapes[game] = static_cast<MoveShape>(static_cast<int>(wins) & static_cast<int>(inside));
    pile_indices[game] = first;
    sizes[game] = piles[first];
    lefts[game] = static_cast<T>(flips.left_of(piles, first));
  }
}

template <Play kPlay, class T>
void list_moves(std::span<const T> piles, std::size_t most, MoveList& out) {
  constexpr std::size_t kPiles = std::min<std::size_t>(kLongStep / sizeof(T), 64);
  const auto flips = find_flips<kLongStep, kPlay>(piles.data(), piles.size(), OwnSize{});
  for (std::size_t first = 0; first < piles.size(); first += kPiles) {
    std::uint64_t found = piles_that_pass<kPiles * sizeof(T)>(&piles[first], flips) &
                          ~std::uint64_t{0} >> (64 - std::min(piles.size() - first, kPiles));
    const std::size_t count = std::min<std::size_t>(std::popcount(found), most);
    out.add_each(count, [&]() HWY_ATTR {
      const std::size_t i = first + pop_lowest_bit(found);
      return Part{static_cast<std::uint32_t>(i), piles[i], flips.left_of(piles.data(), i)};
    });
    most -= count;
  }
}

template <class T>
bool has_short_games(const Run& run) {
  if (run.regular()) return run.first.count * sizeof(T) <= kShortStep;
  const Extent last = run.extent(run.games - 1);
  const std::size_t numbers = last.start + last.count - run.extent(0).start;
  return numbers * sizeof(T) <= run.games * kShortStep * 3 / 4;
}

template <std::size_t kStep, Play kPlay, class T, class Worth>
void solve_sums(const Run& run, const T* numbers, Worth worth, RunResults out) {
  if (out.moves != nullptr) return nim_moves<kStep, kPlay>(run, numbers, worth, out);
  nim_sums<kStep, kPlay>(run, numbers, worth, out.verdicts);
}

template <class T, class Worth>
void solve_sums(const Run& run, std::span<const T> numbers, Play play, Worth worth,
                RunResults out) {
  const bool misere = play == Play::misere;
  const auto solve = has_short_games<T>(run)
                         ? (misere ? &solve_sums<kShortStep, Play::misere, T, Worth>
                                   : &solve_sums<kShortStep, Play::normal, T, Worth>)
                         : (misere ? &solve_sums<kLongStep, Play::misere, T, Worth>
                                   : &solve_sums<kLongStep, Play::normal, T, Worth>);
  solve(run, numbers.data(), worth, out);
}

}  // namespace

bool nim(const Run& run, Play play, RunResults out) {
  std::visit([&](auto numbers) { solve_sums(run, numbers, play, OwnSize{}, out); }, run.numbers);
  return true;
}

void list_nim_moves(const Run& run, std::size_t game, Play play, std::size_t most, MoveList& out) {
  std::visit(
      [&](auto numbers) {
        const auto piles = run.position(numbers, game).piles;
        if (play == Play::misere) return list_moves<Play::misere>(piles, most, out);
        list_moves<Play::normal>(piles, most, out);
      },
      run.numbers);
}

bool staircase(const Run& run, Play play, bool floor, RunResults out) {
  std::visit([&](auto numbers) { solve_sums(run, numbers, play, OddStairs{floor}, out); },
             run.numbers);
  return true;
}

bool bash(const Run& run, Play play, Pile most, RunResults out) {
  const auto* numbers = std::get_if<std::span<const std::uint32_t>>(&run.numbers);
  if (numbers == nullptr || most == 0) return false;
  if (most >= UINT32_MAX) return nim(run, play, out);
  const Remainder worth{static_cast<std::uint32_t>(most + 1),
                        static_cast<std::uint32_t>((Pile{1} << 32) / (most + 1))};
  solve_sums(run, *numbers, play, worth, out);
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

bool nim(Simd simd, const Run& run, Play play, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, nim);
  return kernel != nullptr && kernel(run, play, out);
}

bool list_nim_moves(Simd simd, const Run& run, std::size_t game, Play play, std::size_t most,
                    MoveList& out) {
  const auto kernel = NIMSUM_KERNEL(simd, list_nim_moves);
  if (kernel != nullptr) kernel(run, game, play, most, out);
  return kernel != nullptr;
}

FoldedBits fold_bits(Simd simd, const Numbers& piles) {
  if (const auto kernel = NIMSUM_KERNEL(simd, fold)) return kernel(piles);
  return std::visit([](auto typed) { return nimsum::fold_bits(typed); }, piles);
}

bool staircase(Simd simd, const Run& run, Play play, bool floor, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, staircase);
  return kernel != nullptr && kernel(run, play, floor, out);
}

bool bash(Simd simd, const Run& run, Play play, Pile most, RunResults out) {
  const auto kernel = NIMSUM_KERNEL(simd, bash);
  return kernel != nullptr && kernel(run, play, most, out);
}

}  // namespace nimsum::kernels
#endif
