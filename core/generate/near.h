#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// Makes a lost position won by shifting a few stones between two piles. That keeps the total, and
// with `keep_largest` the largest pile too. A lone pile gains or loses them. False if no shift
// turns up.
bool shift_into_win(const Recipe& recipe, Random& random, OwnedPosition& drawn,
                    bool keep_largest = false);

}  // namespace nimsum
