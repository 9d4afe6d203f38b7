#include "core/tables/shared_table.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/tables/period.h"

namespace nimsum {
namespace {

constexpr Pile kFirstStage = 64;
constexpr Pile kLargestTable = Pile{1} << 31;  // heap sizes are stored in 32 bits
// The work budget is this many steps for each heap that the table limit allows. It stops games
// whose splits SparseSpace cannot speed up.
constexpr std::uint64_t kWorkPerHeap = 4096;
constexpr std::uint64_t kWorkPerReport = std::uint64_t{1} << 26;

// Returns the largest heap on which no take above `largest_take` can be played. A period that was
// found without those takes holds up to that heap.
Pile last_heap_without_larger_takes(const HeapRule& rule, Pile largest_take) {
  for (const Take& take : rule.takes) {
    if (take.last() > largest_take) return std::max(take.amount - 1, largest_take);
  }
  return kLargestPile;
}

}  // namespace

SharedTable::SharedTable(const HeapRule& rule, Play play, const SolverOptions& solver_options)
    : rule_(rule),
      play_(play),
      solver_options_(solver_options),
      last_heap_(std::min(solver_options.table_limit, kLargestTable)),
      work_limit_((last_heap_ + 1) * kWorkPerHeap) {}

PeriodSearch SharedTable::find_period(Pile last_heap) const {
  if (last_heap_without_larger_takes(rule_, kLargestTable) != kLargestPile) {
    throw GameError(
        str::format("no table can prove the period of a rule with takes above {}", kLargestTable));
  }
  const Table& table = grow(last_heap);
  if (table.period && table.last == kLargestPile && table.period->proven_at <= last_heap) {
    return {.proven = true,
            .preperiod = table.period->start,
            .period = table.period->length,
            .looked_up_to = table.period->proven_at};
  }
  return {.looked_up_to = std::min({last_heap, last_heap_, table.last})};
}

const Table& SharedTable::grow_or_refuse(Pile heap) const {
  if (rule_.series != Series::none && heap > last_heap_) refuse(heap, last_heap_);
  const Table& table = grow(heap);
  if (heap > table.last) refuse(heap, table.period ? last_heap_ : table.last);
  return table;
}

const Table& SharedTable::grow(Pile heap) const {
  const std::scoped_lock lock(growing_);
  const Pile goal = std::min(heap, last_heap_);
  const std::uint64_t reported_before = reported_work_;
  if (snapshots_.empty()) {
    tabulator_ = std::make_unique<Tabulator>(rule_, play_, solver_options_.simd, last_heap_);
    add_snapshot(goal);
  }
  while (tabulator_ && snapshots_.back()->last < heap) add_snapshot(goal);
  if (reported_work_ != reported_before) solver_options_.on_table_progress(goal, goal);
  return *snapshots_.back();
}

void SharedTable::add_snapshot(Pile goal) const {
  const Pile stage = std::min(kFirstStage << snapshots_.size(), last_heap_);
  tabulate(stage + 1, goal);
  const std::span<const GrundyValue> values = tabulator_->values();
  const Pile largest_take = tabulator_->largest_take();
  Table table{.last = values.size() - 1};
  if (rule_.series == Series::none) table.period = prove_period(values, rule_, largest_take);
  if (table.period) table.last = last_heap_without_larger_takes(rule_, largest_take);
  table.values.assign(values.begin(), values.end());
  const bool done = table.period || table.last == last_heap_ || tabulator_->work() >= work_limit_;
  snapshots_.push_back(std::make_unique<const Table>(std::move(table)));
  latest_.store(snapshots_.back().get(), std::memory_order_release);
  if (done) tabulator_.reset();
}

void SharedTable::tabulate(std::size_t count, Pile goal) const {
  if (!solver_options_.on_table_progress) return tabulator_->extend(count, work_limit_);
  while (true) {
    tabulator_->extend(count, std::min(work_limit_, reported_work_ + kWorkPerReport));
    const std::size_t done = tabulator_->values().size();
    if (done == count || tabulator_->work() >= work_limit_) return;
    reported_work_ = tabulator_->work();
    solver_options_.on_table_progress(done, std::max<Pile>(goal, count - 1));
  }
}

void SharedTable::refuse(Pile heap, Pile reached) const {
  // Proving a period needs a table longer than the largest take, so no period can reach a heap that
  // allows a take above kLargestTable.
  const bool period_may_reach =
      rule_.series == Series::none && heap <= last_heap_without_larger_takes(rule_, kLargestTable);
  const bool needs_period = heap > kLargestTable;
  if (needs_period && !period_may_reach) {
    throw GameError(
        str::format("a pile of {} is past any table limit, which is at most {}, and no proven "
                    "period reaches it",
                    heap, kLargestTable));
  }
  const std::string cause =
      reached < last_heap_
          ? str::format(
                "a pile of {} needs more work than the table limit of {} allows, which "
                "runs out at heap {}",
                heap, solver_options_.table_limit, reached)
          : str::format(
                "a pile of {} is past the table limit of {}, and no proven period reaches it", heap,
                solver_options_.table_limit);
  // A finite set of takes always has a period, but other rules may have none.
  const std::string_view remedy = last_heap_ == kLargestTable ? "no higher limit allows more"
                                  : needs_period && !rule_.only_subtracts()
                                      ? hint::kSearchFurtherForPeriod
                                      : hint::kRaiseTableLimit;
  throw GameError(str::format("{}; {}", cause, remedy));
}

}  // namespace nimsum
