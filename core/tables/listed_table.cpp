#include "core/tables/listed_table.h"

#include <algorithm>
#include <utility>

namespace nimsum {

std::optional<GrundyValue> ListedTable::at(Pile heap, ListedRule& rule, const Position& extras) {
  while (heap >= values_.size() && heap <= last_) add_block(rule, extras);
  return heap <= last_ ? std::optional(values_[heap]) : std::nullopt;
}

// Later heaps seldom cost much less than earlier ones. So the table ends where the steps would run
// out at half the cost of this block, and a heap far past that is turned down without the work.
void ListedTable::add_block(ListedRule& rule, const Position& extras) {
  constexpr Pile kHeapsPerBlock = 256;
  const Pile last = std::exchange(last_, values_.size() - 1);  // stands if the rule throws
  const Pile end = std::min(last, last_ + kHeapsPerBlock);
  PileLists options;
  rule.begin({{}, extras.limit, extras.set});
  for (; last_ < end; ++last_) {
    options.keep_first(0);
    rule.add_options(last_ + 1, options);
    values_.push_back(mex_of_options(options, [this](Pile piece) { return values_[piece]; }));
  }
  steps_ += rule.steps();
  if (steps_ > step_limit_) return;
  const Uint128 more = 2 * (step_limit_ - steps_) * kHeapsPerBlock / (Uint128{rule.steps()} + 1);
  last_ = static_cast<Pile>(std::min<Uint128>(last, end + more));
}

}  // namespace nimsum
