// Finds the period of a sequence of Grundy values.
#pragma once

#include <optional>
#include <span>

#include "core/model/heap_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// Returns the shortest period, with its earliest start, if the values of heaps 0, 1, ... prove one.
// The period holds for all heaps that are too small for any take above `largest_take`. Runs in
// linear time.
std::optional<Period> prove_period(std::span<const GrundyValue> values, const HeapRule& rule,
                                   Pile largest_take);

// The default `last_heap` for `observe_period`.
inline constexpr Pile kUsualLastHeap = 2000;

// Looks for an apparent period in a script's game, where no proof is possible. Reports one if the
// values of single heaps repeat throughout the second half of the range from 0 to `last_heap`.
PeriodSearch observe_period(const Game& game, const Position& extras, Pile last_heap);

}  // namespace nimsum
