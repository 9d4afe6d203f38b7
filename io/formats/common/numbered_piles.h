// Piles that have a field each: pile1, pile2, ...
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/model/types.h"

namespace nimsum {

// The number in `pile3`, `Pile 3` or `pile_3`; 0 for a plain `pile`.
std::optional<Pile> pile_number(std::string_view name);

// The first name that the numbered piles among these skip, spelled like the one after it. They may
// begin at 0 or at 1, and a plain `pile` stands for either.
std::optional<std::string> missing_pile(std::span<const std::string> names);

}  // namespace nimsum
