#pragma once

#include "core/generate/recipe.h"

namespace nimsum {

// Makes a lost position won by shifting a few stones between two piles. That keeps the total, and
// where it can also the largest pile. A lone pile gains or loses them. False if no shift turns up.
bool shift_into_win(const Recipe& recipe, Random& random, Drawn& drawn);

}  // namespace nimsum
