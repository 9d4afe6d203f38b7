// This folder draws a game's table of values as an SVG image. plot.cpp decides what to show: the
// value of each heap with any period shaded, or a grid of won and lost pairs of piles. svg.h
// renders the resulting charts, and knows nothing of games.
#pragma once

#include <string>

#include "core/tables/value_table.h"

namespace nimsum {

// Returns the table as an SVG document, with the game's `name` in the title. Throws GameError.
std::string plot(const ValueTable& table, std::string_view name);

}  // namespace nimsum
