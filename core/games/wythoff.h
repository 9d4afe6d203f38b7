// Wythoff's theory, which Sherlock's game shares. Constant time, in integers only.
#pragma once

#include <algorithm>
#include <optional>

#include "core/solver.h"

namespace nimsum {

// With a <= b and d = b - a, lost when a = floor(d * phi). As phi is the positive root of
// x^2 = x + 1, that is a^2 <= d * b and d * (b + 1) <= a * (a + 2), and both sides fit 128 bits.
// Neither the order of the piles nor the verdict is predictable, so neither is branched on.
inline bool wythoff_lost(Pile first, Pile second, Play play) {
  const Pile swap = (first ^ second) & -static_cast<Pile>(second < first);
  const Pile a = first ^ swap;
  const Pile b = second ^ swap;
  if (play == Play::misere && b <= 2) return (a == 0 && b == 1) || a == 2;
  const Wide square = Wide{a} * a;
  const Wide product = Wide{b - a} * b;
  const Wide above = product - square;
  const Wide below = square + a + a - (product + (b - a));
  // Both differences are below 2^65 if both hold. If one fails it wraps around to more, and if
  // that is not yet 2^66 the other is huge, for they add up to 3a - b.
  return (above | below) >> 66 == 0;
}

// n / phi, less than 2 short. It only proposes candidates, which the exact test then settles.
inline Pile over_phi(Pile n) { return static_cast<Pile>((Wide{n} * 0x9E3779B97F4A7C15) >> 64); }

// The size below `size` that loses beside `other`. Every size has one partner: about other / phi,
// or that much above `other`.
inline std::optional<Pile> wythoff_partner_below(Pile size, Pile other, Play play) {
  for (Pile step = over_phi(other); step <= over_phi(other) + 2; ++step) {
    for (const Wide partner : {Wide{step}, Wide{other} + step}) {
      if (partner < size && wythoff_lost(static_cast<Pile>(partner), other, play)) {
        return static_cast<Pile>(partner);
      }
    }
  }
  return std::nullopt;
}

// Gives the second pile the size that loses beside the first, if that fits 64 bits.
inline void pair_off(std::span<Pile> piles, Play play) {
  piles[1] = wythoff_partner_below(kLargestPile, piles[0], play).value_or(piles[1]);
}

// The take from both piles that wins. Every difference d has one lost pair, at about d * phi.
inline std::optional<Pile> wythoff_take_from_both(Pile first, Pile second, Play play) {
  const Pile low = std::min(first, second);
  const Pile gap = std::max(first, second) - low;
  const Wide near = Wide{gap} + over_phi(gap);
  for (const Wide left : {Wide{0}, near, near + 1, near + 2}) {
    if (left >= low) break;
    const auto pile = static_cast<Pile>(left);
    if (wythoff_lost(pile, pile + gap, play)) return low - pile;
  }
  return std::nullopt;
}

template <class T, class Emit>
void each_wythoff_move(std::span<const T> piles, Play play, Emit& emit) {
  for (std::size_t i = 0; i < 2; ++i) {
    const std::optional<Pile> left = wythoff_partner_below(piles[i], piles[1 - i], play);
    if (left && !emit_part(emit, i, piles[i], *left)) return;
  }
  if (const std::optional<Pile> take = wythoff_take_from_both(piles[0], piles[1], play)) {
    emit_take_from_all(emit, piles, *take);
  }
}

// Why a move is neither a take from one pile nor the same take from all of them.
std::string unless_one_or_all_alike(const Position& position, Move move);

}  // namespace nimsum
