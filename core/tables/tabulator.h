#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/model/heap_rule.h"
#include "core/tables/sparse_space.h"
#include "core/tables/table.h"
#include "core/tables/take_bitsets.h"

namespace nimsum {

// Works out the values of heaps 0, 1, ... in turn. Misere play is for rules that do not split, and
// gives 0 for a lone heap that loses and 1 for one that wins.
class Tabulator {
 public:
  // No heap past `last_heap` will be asked for. The rule must outlive this.
  Tabulator(const HeapRule& rule, Play play, Simd simd, Pile last_heap);

  // Goes on until there are `count` values, or until `work()` reaches `work_limit`.
  void extend(std::size_t count, std::uint64_t work_limit = UINT64_MAX);

  [[nodiscard]] std::span<const GrundyValue> values() const { return values_; }
  // The largest amount that a heap up to the last could lose.
  [[nodiscard]] Pile largest_take() const { return largest_take_; }
  // Depends only on the rule and the number of values.
  [[nodiscard]] std::uint64_t work() const { return work_ + (splits_ ? splits_->work() : 0); }

 private:
  [[nodiscard]] std::uint64_t bitset_work(std::size_t heap) const;
  void choose_method();
  void mark_unsplit_options();
  GrundyValue next_value();

  Play play_;
  std::vector<std::uint32_t> emptying_takes_;
  std::vector<std::uint32_t> shrinking_takes_;
  std::size_t playable_ = 0;  // how many shrinking takes are below the next heap
  Pile largest_take_ = 0;
  std::optional<SparseSpace> splits_;
  std::optional<TakeBitsets> bitsets_;  // while they are quicker than a look at each take

  std::vector<GrundyValue> values_;
  std::vector<std::uint8_t> seen_;  // one longer than a power of two that is above every value
  std::uint64_t work_ = 0;
};

}  // namespace nimsum
