// Helpers for reading the piles of one game a vector at a time. Include this after <hwy/highway.h>,
// so that it is compiled once for each instruction set.
#if defined(NIMSUM_PILE_STEPS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef NIMSUM_PILE_STEPS_H
#undef NIMSUM_PILE_STEPS_H
#else
#define NIMSUM_PILE_STEPS_H
#endif

#include <algorithm>
#include <array>

#include "core/base/buffer.h"
#include "core/kernels/mask_bits.h"

#if NIMSUM_VECTOR_PASS
HWY_BEFORE_NAMESPACE();
namespace nimsum::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Piles are read in steps of a fixed number of bytes, whatever the vector width. Nearly every short
// game then fits in one step, so varying lengths cause no branch mispredictions.
inline constexpr std::size_t kShortStep = 32;
inline constexpr std::size_t kLongStep = kPadding;

template <class T, std::size_t kStep>
using StepTag = hn::CappedTag<T, kStep / sizeof(T)>;

// A table of masks. Loading from `n` lanes before its middle yields a mask of the first `n` lanes.
template <class T>
constexpr auto kOnesThenZeros = [] {
  std::array<T, 2 * kLongStep / sizeof(T)> lanes{};
  std::fill_n(lanes.begin(), lanes.size() / 2, static_cast<T>(~T{0}));
  return lanes;
}();

// Passes all the piles to `sum.add`, a vector at a time. The last step is padded with zeros.
template <std::size_t kStep, class T, class Sum>
HWY_INLINE void add_piles(const T* piles, std::size_t count, Sum& sum) {
  const StepTag<T, kStep> d;
  constexpr std::size_t kPiles = kStep / sizeof(T);
  constexpr std::size_t kLanes = hn::MaxLanes(StepTag<T, kStep>());
  for (; count > kPiles; count -= kPiles, piles += kPiles) {
    for (std::size_t i = 0; i < kPiles; i += kLanes) sum.add(hn::LoadU(d, piles + i));
  }
  const T* keep = kOnesThenZeros<T>.data() + kLongStep / sizeof(T) - count;
  asm("" : "+r"(keep));  // stops GCC from recomputing each address from `count`
  for (std::size_t i = 0; i < kPiles; i += kLanes) {
    sum.add(hn::And(hn::LoadU(d, piles + i), hn::LoadU(d, keep + i)));
  }
}

// Returns a bit mask of the piles in one step that satisfy `test`. The step may extend past the end
// of the game, so the caller must ignore any extra bits.
template <std::size_t kStep, class T, class Test>
HWY_INLINE std::uint64_t piles_that_pass(const T* piles, const Test& test) {
  const StepTag<T, kStep> d;
  std::uint64_t found = 0;
  for (std::size_t i = 0; i < kStep / sizeof(T); i += hn::MaxLanes(d))
    found |= nimsum::HWY_NAMESPACE::bits_of(d, test(d, piles + i)) << i;
  return found;
}

template <class D>
HWY_INLINE bool none_above_one(D d, hn::Vec<D> lanes) {
  return hn::AllTrue(d, hn::Eq(hn::AndNot(hn::Set(d, 1), lanes), hn::Zero(d)));
}

}  // namespace nimsum::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
