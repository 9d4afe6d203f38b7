#include "core/games/fibonacci_terms.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/hints.h"

namespace nimsum {

FibonacciTerms& FibonacciTerms::of(Pile factor, Pile table_limit) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  thread_local Cache cache;
  thread_local std::shared_ptr<FibonacciTerms> last;
  if (!last || last->factor_ != factor || last->table_limit_ != table_limit) {
    const Cache::Pointer found =
        cache.find(str::format("{} {}", factor, table_limit), kMostBytes,
                   [=] { return std::make_shared<FibonacciTerms>(factor, table_limit); });
    last = std::static_pointer_cast<FibonacciTerms>(std::const_pointer_cast<Cached>(found));
  }
  return *last;
}

// The step of the i-th run is the i-th term of the sequence itself.
void FibonacciTerms::cover(Pile stones) {
  constexpr std::size_t kRunsPerHeap = 8;
  while (end_ <= stones) {
    if (runs_.size() / kRunsPerHeap >= table_limit_) {
      throw GameError(
          str::format("with so large a K, a pile of {} needs more terms than the table limit of {} "
                      "allows; {}",
                      stones, table_limit_, hint::kRaiseTableLimit));
    }
    const Pile step = next_step_;
    const Uint128 reach = std::min(Uint128{factor_} * step, Uint128{kLargestPile});
    runs_.push_back({static_cast<Pile>(end_), step});
    if (end_ <= reach) end_ += (Uint128{static_cast<Pile>(reach - end_) / step} + 1) * step;
    while (step_run_ + 1 < runs_.size() && runs_[step_run_ + 1].first <= step) ++step_run_;
    next_step_ += runs_[step_run_].step;
  }
}

Pile FibonacciTerms::smallest_term(Pile stones) {
  assert(stones >= 1);
  cover(stones);
  while (true) {
    const Run& run = std::ranges::upper_bound(runs_, stones, {}, &Run::first)[-1];
    const Pile rest = (stones - run.first) % run.step;
    if (rest == 0) return stones;
    stones = rest;
  }
}

}  // namespace nimsum
