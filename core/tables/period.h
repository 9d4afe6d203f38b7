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

}  // namespace nimsum
