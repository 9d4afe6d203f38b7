#pragma once

#include <span>
#include <string>

#include "core/model/types.h"

namespace nimsum {

// Returns a line for each pile, with its number and size. Small piles are also drawn as stones.
std::string draw_piles(std::span<const Pile> piles);

}  // namespace nimsum
