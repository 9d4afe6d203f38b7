// The options of a heap that have a given value. A huge heap costs no more than its period.
#pragma once

#include <functional>

#include "core/model/heap_rule.h"
#include "core/tables/table.h"

namespace nimsum {

using OptionSink = std::function<bool(Pile left, Pile split)>;

// Gives them to `emit` in the documented order, and tells whether it always asked for more.
bool each_option_worth(const HeapRule& rule, const Table& table, Pile size, GrundyValue value,
                       const OptionSink& emit);

Uint128 count_options_worth(const HeapRule& rule, const Table& table, Pile size, GrundyValue value);

// The largest heap below `size` that has this value.
std::optional<Pile> smaller_heap_worth(const Table& table, Pile size, GrundyValue value);

}  // namespace nimsum
