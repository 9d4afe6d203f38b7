// This folder computes tables of Grundy values for games of independent heaps.
//
// For a HeapRule, Tabulator computes the values in order of heap size, with SparseSpace and
// TakeBitsets as accelerators. SharedTable grows them on demand, looks for a period (period.h), and
// publishes each result as an immutable Table, in which options.h finds moves. ListedTable and
// ListedValues compute the values of a ListedRule, such as a script's. ValueTable is a view of any
// game's values, for printing and plotting.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/types.h"

namespace nimsum {

// The Grundy value of a heap in a table.
using GrundyValue = std::uint32_t;

// Returns the minimum excluded value: the least number that is not in `values`.
inline GrundyValue mex(std::span<const GrundyValue> values) {
  thread_local std::vector<std::uint8_t> seen;
  seen.assign(values.size() + 1, 0);
  for (const GrundyValue value : values) {
    if (value < seen.size()) seen[value] = 1;
  }
  return static_cast<GrundyValue>(std::ranges::find(seen, 0) - seen.begin());
}

struct Period {
  Pile start = 0;  // the first heap of the periodic part
  Pile length = 0;
  Pile proven_at = 0;  // the last heap that the proof reads
};

// The Grundy values of heaps 0 to `last`. A published table never changes, so any thread may read
// it.
struct Table {
  std::vector<GrundyValue> values;
  std::optional<Period> period;  // determines the values of heaps beyond `values`
  Pile last = 0;

  // Returns the equivalent heap in the first cycle of the period, or `heap` itself if it is not in
  // a periodic part.
  [[nodiscard]] Pile reduced(Pile heap) const {
    if (!period || heap < period->start) return heap;
    return period->start + (heap - period->start) % period->length;
  }

  [[nodiscard]] GrundyValue operator[](Pile heap) const {
    assert(heap <= last);
    return values[heap < values.size() ? heap : reduced(heap)];
  }
};

}  // namespace nimsum
