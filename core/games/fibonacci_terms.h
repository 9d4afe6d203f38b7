#pragma once

#include "core/base/buffer.h"
#include "core/base/cache.h"
#include "core/model/types.h"

namespace nimsum {

// The lost openings of Fibonacci Nim with the factor K, by Schwenk: 1, and then each term plus the
// least term whose K-fold reaches it. Those below n are about K ln(n/K), but they come in runs of
// equal steps, and only the runs are kept.
class FibonacciTerms final : public Cached {
 public:
  FibonacciTerms(Pile factor, Pile table_limit) : factor_(factor), table_limit_(table_limit) {}

  // This thread's own terms for that K. They last until it asks for others.
  static FibonacciTerms& of(Pile factor, Pile table_limit);

  [[nodiscard]] std::size_t bytes() const override { return runs_.size() * sizeof(Run); }

  // The last term of the greedy sum of at least one stone. Throws GameError past the limit.
  Pile smallest_term(Pile stones);

 private:
  struct Run {
    Pile first;
    Pile step;
  };

  void cover(Pile stones);

  Pile factor_;
  Pile table_limit_;
  Buffer<Run> runs_;
  Uint128 end_ = 1;  // the first term of the next run
  Pile next_step_ = 1;
  std::size_t step_run_ = 0;  // the run that has that step as a term
};

}  // namespace nimsum
