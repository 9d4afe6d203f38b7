// Finds the options of a heap that have a given Grundy value. In a periodic table, the cost for a
// huge heap depends on the period and not on the heap's size.
#pragma once

#include <functional>

#include "core/model/heap_rule.h"
#include "core/tables/table.h"

namespace nimsum {

using OptionSink = std::function<bool(Pile left, Pile split)>;

// Passes each option with this value to `emit`, in the standard order. Returns false if
// `emit` stopped the enumeration by returning false.
bool each_option_with_value(const HeapRule& rule, const Table& table, Pile size, GrundyValue value,
                            const OptionSink& emit);

Uint128 count_options_with_value(const HeapRule& rule, const Table& table, Pile size,
                                 GrundyValue value);

// Returns the largest heap below `size` that has this value, if there is one.
std::optional<Pile> smaller_heap_with_value(const Table& table, Pile size, GrundyValue value);

}  // namespace nimsum
