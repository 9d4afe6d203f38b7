#pragma once

#include <optional>
#include <span>

#include "core/model/heap_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// The least period, with its least start, if these values of heaps 0, 1, ... prove one. It holds
// until a heap is large enough for a take beyond `largest_take`. Linear time.
std::optional<Period> prove_period(std::span<const GrundyValue> values, const HeapRule& rule,
                                   Pile largest_take);

// How far `see_period` is asked to look, unless a flag says otherwise.
inline constexpr Pile kUsualLastHeap = 2000;

// Nothing can be proven of a script. A period counts as seen if the values of single heaps repeat
// all through the second half of those up to `last_heap`.
PeriodSearch see_period(const Game& game, const Position& extras, Pile last_heap);

}  // namespace nimsum
