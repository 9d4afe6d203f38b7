#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/heap_rule.h"
#include "core/tables/sparse_space.h"
#include "core/tables/table.h"
#include "core/tables/take_bitsets.h"

namespace nimsum {

// Computes the Grundy values of heaps 0, 1, ... in order. Misere play is supported only for rules
// without splits; there the value is 0 if the heap loses when played alone, and 1 if it wins.
class Tabulator {
 public:
  // No heap above `last_heap` may be requested. `rule` must outlive this object.
  Tabulator(const HeapRule& rule, Play play, Simd simd, Pile last_heap);

  // Computes values until there are `count` of them, or until `work()` reaches `work_limit`.
  void extend(std::size_t count, std::uint64_t work_limit = UINT64_MAX);

  [[nodiscard]] std::span<const GrundyValue> values() const { return values_; }
  // Returns the most stones that a move can take from a heap of at most `last_heap`.
  [[nodiscard]] Pile largest_take() const { return largest_take_; }
  // Returns the steps taken so far, which depend only on the rule and the number of values.
  [[nodiscard]] std::uint64_t work() const { return work_ + (splits_ ? splits_->work() : 0); }

 private:
  [[nodiscard]] std::uint64_t bitset_work(std::size_t heap) const;
  void choose_method();
  void mark_unsplit_options();
  GrundyValue next_value();

  Play play_;
  // The amounts that may take a whole heap, and those that may leave one non-empty heap.
  std::vector<std::uint32_t> emptying_takes_;
  std::vector<std::uint32_t> shrinking_takes_;
  std::size_t playable_count_ = 0;  // the number of `shrinking_takes_` smaller than the next heap
  Pile largest_take_ = 0;
  std::optional<SparseSpace> splits_;
  std::optional<TakeBitsets> bitsets_;  // set while it is faster than trying each take

  std::vector<GrundyValue> values_;
  // Marks the values of the next heap's options. Its size is 2^k + 1, where 2^k exceeds every value
  // so far, so the last entry is never marked and ends the search for the mex.
  std::vector<std::uint8_t> seen_;
  std::uint64_t work_ = 0;
};

}  // namespace nimsum
