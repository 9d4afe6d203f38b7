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

// A thread-safe table of Grundy values that doubles on demand, until it has a proven period or
// reaches its limit. It grows through the same sizes whatever the queries are, so the heap at which
// it starts to throw is deterministic.
class SharedTable {
 public:
  // The rule and the solver options must outlive this object.
  SharedTable(const HeapRule& rule, Play play, const SolverOptions& solver_options);

  // Returns a snapshot that covers `heap` and is valid for the life of this object. Takes no lock
  // if such a snapshot already exists. Throws GameError if the heap is out of reach.
  [[nodiscard]] const Table& covering(Pile heap) const {
    const Table* table = latest_.load(std::memory_order_acquire);
    return table != nullptr && heap <= table->last ? *table : grow_or_refuse(heap);
  }

  [[nodiscard]] PeriodSearch find_period(Pile last_heap) const;
  // Returns the largest heap that may be tabulated. Larger heaps need a proven period.
  [[nodiscard]] Pile last_heap() const { return last_heap_; }

  // Estimates the memory in use. The latest snapshot, the older snapshots together, and the
  // tabulator each hold about one copy of the values.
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
  const SolverOptions& solver_options_;
  Pile last_heap_;
  std::uint64_t work_limit_;

  mutable std::atomic<const Table*> latest_ = nullptr;
  mutable std::mutex growing_;
  // Older snapshots are kept because readers may still use them. Together they are no larger than
  // the latest.
  mutable std::vector<std::unique_ptr<const Table>> snapshots_;
  mutable std::unique_ptr<Tabulator> tabulator_;  // null once the table can grow no further
  mutable std::uint64_t reported_work_ = 0;
};

}  // namespace nimsum
