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

// The least value that is not among these.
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

// The values of heaps 0 to `last`. It never changes, so any thread may read it.
struct Table {
  std::vector<GrundyValue> values;
  std::optional<Period> period;  // stands for the heaps past `values`
  Pile last = 0;

  // The least heap that the period gives the same value.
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
