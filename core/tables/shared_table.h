#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/model/game.h"
#include "core/model/heap_rule.h"
#include "core/tables/table.h"
#include "core/tables/tabulator.h"

namespace nimsum {

// A table that doubles on demand, until it has a proven period or meets its limit. The stages are
// the same whatever is asked and whoever asks, and so is the heap at which refusals begin.
class SharedTable {
 public:
  // The rule and the engine must outlive this.
  SharedTable(const HeapRule& rule, Play play, const SolverOptions& engine);

  // A snapshot that holds this heap, valid as long as this object. Takes no lock if there is one.
  [[nodiscard]] const Table& covering(Pile heap) const {
    const Table* table = latest_.load(std::memory_order_acquire);
    return table != nullptr && heap <= table->last ? *table : grow_or_refuse(heap);
  }

  [[nodiscard]] PeriodSearch find_period(Pile last_heap) const;
  // Only a period reaches past this heap.
  [[nodiscard]] Pile last_heap() const { return last_heap_; }

  // Roughly: the latest snapshot, the older ones, and the tabulator each hold the values once.
  [[nodiscard]] std::size_t bytes() const {
    const Table* table = latest_.load(std::memory_order_acquire);
    return table == nullptr ? 0 : 4 * sizeof(GrundyValue) * table->values.size();
  }

 private:
  const Table& grow_or_refuse(Pile heap) const;
  const Table& grow(Pile heap) const;
  void add_snapshot(Pile goal) const;
  void tabulate(std::size_t count, Pile goal) const;
  [[noreturn]] void refuse(Pile heap, Pile reached) const;

  const HeapRule& rule_;
  Play play_;
  const SolverOptions& engine_;
  Pile last_heap_;
  std::uint64_t work_limit_;

  mutable std::atomic<const Table*> latest_ = nullptr;
  mutable std::mutex growing_;
  // Readers may still hold the older ones, which together are no larger than the latest.
  mutable std::vector<std::unique_ptr<const Table>> snapshots_;
  mutable std::unique_ptr<Tabulator> tabulator_;  // only while the table can grow
  mutable std::uint64_t reported_work_ = 0;
};

}  // namespace nimsum
