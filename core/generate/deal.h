#pragma once

#include <cassert>
#include <optional>

#include "core/model/types.h"

namespace nimsum {

// A division of stones into `count` piles of `size` stones each.
struct Deal {
  Pile count = 0;
  Pile size = 0;
};

// Divides `total` stones into equal piles that form a lost position in Moore's Nim, where a move
// changes up to `most` piles (1 for ordinary Nim). Returns nullopt if no division loses, equal or
// not. `total` and `most` must be at least 1.
//
// Let K be `most`. In a lost position each bit is set in a multiple of K+1 piles, so K+1 divides
// the total. Misere play differs only when every pile is 1: then K+1 piles win, and the position is
// lost if the number of piles is 1 modulo K+1.
inline std::optional<Deal> deal(Pile total, Pile most, Play play) {
  assert(total >= 1 && most >= 1);
  const Uint128 group = Uint128{most} + 1;
  if (play == Play::misere && total % group == 1) return Deal{total, 1};
  if (total % group != 0 || (play == Play::misere && total == group)) return std::nullopt;
  return Deal{static_cast<Pile>(group), static_cast<Pile>(total / group)};
}

}  // namespace nimsum
