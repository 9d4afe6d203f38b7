#pragma once

#include <functional>
#include <string>

#include "core/games/description.h"

namespace nimsum {

// How the heaps of one position get their values, in words.
struct Valuation {
  std::string method;  // whole sentences, which may take the meaning of a Grundy value as known
  std::string period;  // a sentence that states the period, if `step` uses one
  // The arithmetic that leads to a heap's value. It is empty if there is none to show.
  std::function<std::string(Pile heap)> step = [](Pile /*heap*/) { return std::string(); };
  bool needs_definition = false;  // of a Grundy value, before the method

  // The step in brackets and behind a space, or nothing.
  [[nodiscard]] std::string parenthetical(Pile heap) const;
};

inline constexpr std::string_view kGrundyValue =
    "Grundy value: the least number from 0 up that is not the value of anything that one move "
    "leaves of it.";

// For a game that has a `heap_value`.
Valuation valuation_of(const Description& description, std::span<const Pile> piles);
// Only the period and the step, for heaps up to `largest` that are looked up in the table.
Valuation valuation_by_table(const SharedTable& table, Pile largest, std::string_view entries);

}  // namespace nimsum
