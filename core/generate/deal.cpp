#include "core/generate/deal.h"

#include <cassert>

namespace nimsum {

// In a lost position each bit occurs a multiple of K+1 times, so K+1 divides the total. Misere
// play changes only positions made of ones: K+1 of them win, and 1 modulo K+1 lose.
std::optional<Deal> deal(Pile total, Pile most, Play play) {
  assert(total >= 1 && most >= 1);
  const Wide group = Wide{most} + 1;
  if (play == Play::misere && total % group == 1) return Deal{total, 1};
  if (total % group != 0 || (play == Play::misere && total == group)) return std::nullopt;
  return Deal{static_cast<Pile>(group), static_cast<Pile>(total / group)};
}

}  // namespace nimsum
