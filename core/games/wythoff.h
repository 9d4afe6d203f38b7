// Constant-time, integer-only solutions for Wythoff's game, shared with Sherlock's game.
#pragma once

#include <algorithm>
#include <optional>

#include "core/model/solver.h"

namespace nimsum {

// Returns floor(n / phi), by multiplying by the first 128 bits of 1 / phi. The result is exact for
// n < 2^63: the product is too small by less than 2^-65, while n / phi is more than 1 / (3n) away
// from any integer. For larger n, the result may be 1 too small.
inline Pile divided_by_phi(Pile n) {
  const Uint128 low = Uint128{n} * 0xF39CC0605CEDC834;
  return static_cast<Pile>((Uint128{n} * 0x9E3779B97F4A7C15 + (low >> 64)) >> 64);
}

// Returns whether a pair of piles is lost. With piles a <= b and d = b - a, that is when a =
// floor(d * phi) = d + floor(d / phi). A lost pair has d <= b / 2 < 2^63, where `divided_by_phi` is
// exact. The code avoids branching on the piles' order or on the verdict, since both are
// unpredictable.
inline bool wythoff_lost(Pile first, Pile second, Play play) {
  const Pile swap = (first ^ second) & -static_cast<Pile>(second < first);
  const Pile a = first ^ swap;
  const Pile b = second ^ swap;
  if (play == Play::misere && b <= 2) return (a == 0 && b == 1) || a == 2;
  const Pile d = b - a;
  return (((d + divided_by_phi(d)) ^ a) | d >> 63) == 0;
}

// Returns the partner of `other` (the unique size that forms a lost pair with it), or nullopt if
// the partner is not below `size`. The partner is near other / phi or other + other / phi.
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

// Sets the second pile to the size that forms a lost pair with the first, if it fits in 64 bits.
inline void make_wythoff_pair_lost(std::span<Pile> piles, Play play) {
  piles[1] = wythoff_partner_below(kLargestPile, piles[0], play).value_or(piles[1]);
}

// Returns the winning amount to take from both piles, if there is one. Such a move preserves the
// difference d, and exactly one lost pair has that difference. Its smaller pile is near d * phi.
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

// Emits every move that takes the same amount from all piles. Emits nothing for a single pile.
bool each_take_alike(std::span<const Pile> piles, const MoveSink& emit);

// Implements Game::each_move_to_value for a two-pile game that becomes Nim once a pile is empty.
bool each_pair_move_to_value(const Game& game, const Position& pair, Uint128 value,
                             const MoveSink& emit);

// Implements Game::pick_move for rules that take from one pile, or equally from all piles.
void pick_one_or_all_alike(std::span<const Pile> piles, const Pick& pick, std::vector<Part>& out);

// Returns an empty string if the move takes from one pile or equally from all piles, and otherwise
// the reason that it is illegal.
std::string why_not_one_or_all_alike(const Position& position, Move move);

}  // namespace nimsum
