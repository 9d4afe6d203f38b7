// Helpers for records that store each pile in a field of its own: pile1, pile2, ...
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/model/types.h"

namespace nimsum {

// Returns the number in a name such as `pile3`, `Pile 3` or `pile_3`, 0 for `pile` alone, and
// nothing for any other name.
std::optional<Pile> pile_number(std::string_view name);

// Returns the first name that is missing from the numbered piles in `names`, such as `Pile_2` for
// `Pile_1` and `Pile_3`. Numbering may begin at 0 or 1, and `pile` alone can stand for either.
std::optional<std::string> missing_pile(std::span<const std::string> names);

}  // namespace nimsum
