#pragma once

#include <optional>

#include "core/model/types.h"

namespace nimsum {

struct Deal {
  Pile count = 0;
  Pile size = 0;
};

// Equal piles of `total` stones in all that lose under Moore's rule for `most` piles (Nim is 1),
// or nothing if no split of any shape loses. Both numbers are at least 1.
std::optional<Deal> deal(Pile total, Pile most, Play play);

}  // namespace nimsum
