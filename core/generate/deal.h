#pragma once

#include <cassert>
#include <optional>

#include "core/model/types.h"

namespace nimsum {

struct Deal {
  Pile count = 0;
  Pile size = 0;
};

// Equal piles of `total` stones in all that lose under Moore's rule for `most` piles (Nim is 1),
// or nothing if no split of any shape loses. Both numbers are at least 1.
//
// In a lost position each bit occurs a multiple of K+1 times, so K+1 divides the total. Misere
// play changes only positions made of ones: K+1 of them win, and 1 modulo K+1 lose.
inline std::optional<Deal> deal(Pile total, Pile most, Play play) {
  assert(total >= 1 && most >= 1);
  const Uint128 group = Uint128{most} + 1;
  if (play == Play::misere && total % group == 1) return Deal{total, 1};
  if (total % group != 0 || (play == Play::misere && total == group)) return std::nullopt;
  return Deal{static_cast<Pile>(group), static_cast<Pile>(total / group)};
}

}  // namespace nimsum
