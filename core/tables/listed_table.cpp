#include "core/tables/listed_table.h"

#include <algorithm>
#include <utility>

namespace nimsum {

std::optional<GrundyValue> ListedTable::at(Pile heap, ListedRule& rule, const Position& extras) {
  while (heap >= values_.size() && heap <= last_) add_chunk(rule, extras);
  return heap <= last_ ? std::optional(values_[heap]) : std::nullopt;
}

// Computes the next chunk of heaps, then estimates how far the step budget will reach. Larger heaps
// are seldom much cheaper, so the estimate assumes that each later chunk costs half as much as this
// one. A heap beyond the estimate is rejected without doing the work.
void ListedTable::add_chunk(ListedRule& rule, const Position& extras) {
  constexpr Pile kHeapsPerChunk = 256;
  // If the rule throws, `last_` stays at the last heap that was computed.
  const Pile last = std::exchange(last_, values_.size() - 1);
  const Pile end = std::min(last, last_ + kHeapsPerChunk);
  PileLists options;
  rule.begin({{}, extras.limit, extras.set});
  for (; last_ < end; ++last_) {
    options.keep_first(0);
    rule.add_options(last_ + 1, options);
    values_.push_back(mex_of_options(options, [this](Pile piece) { return values_[piece]; }));
  }
  steps_ += rule.steps();
  if (steps_ > step_limit_) return;
  const Uint128 more = 2 * (step_limit_ - steps_) * kHeapsPerChunk / (Uint128{rule.steps()} + 1);
  last_ = static_cast<Pile>(std::min<Uint128>(last, end + more));
}

}  // namespace nimsum
