// Wythoff's theory, which Sherlock's game shares. Constant time, in integers only.
#pragma once

#include <algorithm>
#include <optional>

#include "core/model/solver.h"

namespace nimsum {

// floor(n / phi), from the first 128 bits of 1 / phi. Below 2^63 it is exact: the product is less
// than 2^-65 short, and n / phi misses every whole number by more than 1 / 3n. Above, it may be 1
// short.
inline Pile divided_by_phi(Pile n) {
  const Uint128 low = Uint128{n} * 0xF39CC0605CEDC834;
  return static_cast<Pile>((Uint128{n} * 0x9E3779B97F4A7C15 + (low >> 64)) >> 64);
}

// With a <= b and d = b - a, lost when a = floor(d * phi) = d + floor(d / phi). Then d <= b / 2, so
// it is below 2^63. Neither the order of the piles nor the verdict is predictable, so neither is
// branched on.
inline bool wythoff_lost(Pile first, Pile second, Play play) {
  const Pile swap = (first ^ second) & -static_cast<Pile>(second < first);
  const Pile a = first ^ swap;
  const Pile b = second ^ swap;
  if (play == Play::misere && b <= 2) return (a == 0 && b == 1) || a == 2;
  const Pile d = b - a;
  return (((d + divided_by_phi(d)) ^ a) | d >> 63) == 0;
}

// The size below `size` that loses beside `other`. Every size has one partner: about other / phi,
// or that much above `other`.
inline std::optional<Pile> wythoff_partner_below(Pile size, Pile other, Play play) {
  for (Pile step = divided_by_phi(other); step <= divided_by_phi(other) + 2; ++step) {
    for (const Uint128 partner : {Uint128{step}, Uint128{other} + step}) {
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
  const Uint128 near = Uint128{gap} + divided_by_phi(gap);
  for (const Uint128 left : {Uint128{0}, near, near + 1, near + 2}) {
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

// The moves that take the same from each of two piles or more.
bool each_take_alike(std::span<const Pile> piles, const MoveSink& emit);

// Game::each_move_worth for a game of two piles that is Nim once a pile is empty.
bool each_pair_move_worth(const Game& game, const Position& pair, Uint128 value,
                          const MoveSink& emit);

// As Game::pick_move.
void pick_one_or_all_alike(std::span<const Pile> piles, const Pick& pick, std::vector<Part>& out);

// Why a move is neither a take from one pile nor the same take from all of them.
std::string unless_one_or_all_alike(const Position& position, Move move);

}  // namespace nimsum
