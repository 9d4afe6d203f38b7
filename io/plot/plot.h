#pragma once

#include <string>

#include "core/tables/value_table.h"

namespace nimsum {

// The table as a picture in SVG. `name` is its game's. Throws GameError.
std::string plot(const ValueTable& table, std::string_view name);

}  // namespace nimsum
