#pragma once

#include "core/base/buffer.h"
#include "core/base/cache.h"
#include "core/model/types.h"

namespace nimsum {

// The pile sizes that lose for the first player in Fibonacci Nim with factor K (Schwenk). The first
// term is 1, and the term after t is t + s, where s is the smallest term with K * s >= t. There are
// about K ln(n/K) terms below n, but they form arithmetic progressions (runs), so only the start
// and step of each run are stored.
class FibonacciTerms final : public Cached {
 public:
  FibonacciTerms(Pile factor, Pile table_limit) : factor_(factor), table_limit_(table_limit) {}

  // Returns this thread's instance for K = `factor`. The reference is valid until the thread calls
  // `of` with different arguments.
  static FibonacciTerms& of(Pile factor, Pile table_limit);

  [[nodiscard]] std::size_t bytes() const override { return runs_.size() * sizeof(Run); }

  // Writes `stones` greedily as a sum of terms, and returns the smallest term used. `stones` must
  // be at least 1. Throws GameError if that exceeds the table limit.
  Pile smallest_term(Pile stones);

 private:
  struct Run {
    Pile first;
    Pile step;
  };

  // Appends runs until every term up to `stones` is known.
  void cover(Pile stones);

  Pile factor_;
  Pile table_limit_;
  Buffer<Run> runs_;
  Uint128 end_ = 1;  // the first term of the next run
  Pile next_step_ = 1;
  std::size_t step_run_ = 0;  // the index of the run whose terms include the latest step
};

}  // namespace nimsum
