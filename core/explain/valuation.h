#pragma once

#include <functional>
#include <string>

#include "core/games/description.h"

namespace nimsum {

// English text that explains how the heaps of one position get their Grundy values.
struct Valuation {
  std::string method;  // whole sentences, which may assume that "Grundy value" is defined
  // A sentence that says how the Grundy values repeat, if the arithmetic in `step` relies on that.
  std::string period;
  // Returns the arithmetic that leads to a heap's value, or "" if there is none to show.
  std::function<std::string(Pile heap)> step = [](Pile /*heap*/) { return std::string(); };
  bool needs_definition = false;  // whether kGrundyValueDefinition must be stated before `method`

  // Returns the heap's `step` in parentheses after a space, or "" if the step is empty.
  [[nodiscard]] std::string parenthetical(Pile heap) const;
};

inline constexpr std::string_view kGrundyValueDefinition =
    "Grundy value: the least number from 0 up that is not the value of anything that one move "
    "leaves of it.";

// Explains the values of `piles`. For a game without a `heap_value`, the text is generic.
Valuation valuation_of(const Description& description, std::span<const Pile> piles);
// Fills in only `period` and `step`, for heaps up to `largest` that are looked up in a table.
// `entries` is the noun for what the table holds, such as "values".
Valuation valuation_by_table(const SharedTable& table, Pile largest, std::string_view entries);

}  // namespace nimsum
