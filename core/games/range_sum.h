#pragma once

#include <array>

#include "core/games/description.h"
#include "core/model/nim_sum.h"

namespace nimsum {

// Solves the subtraction game that allows any take from L (`least`) to R (`most`). It needs no
// table, because a heap of n has Grundy value (n mod (L+R)) div L. Its methods mirror those of
// HeapSum.
class RangeSum {
 public:
  RangeSum(Pile least, Pile most, Play play) : least_(least), most_(most), play_(play) {}

  [[nodiscard]] HeapRule rule() const { return {{{.amount = least_, .more = most_ - least_}}}; }
  [[nodiscard]] Uint128 period() const { return Uint128{least_} + most_; }
  [[nodiscard]] PeriodSearch find_period(Pile /*last_heap*/) const {
    return {.proven = true, .period = period()};
  }

  template <class T>
  [[nodiscard]] Pile grundy(std::span<const T> piles) const {
    Pile sum = 0;
    for (const Pile size : piles) sum ^= worth(size);
    return sum;
  }

  [[nodiscard]] bool wins(std::span<const Pile> piles) const { return sum_of(piles).wins(); }
  [[nodiscard]] bool wins_by(std::span<const Pile> piles, const Part& part) const;
  void each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const;
  [[nodiscard]] Uint128 count_moves(std::span<const Pile> piles) const;
  [[nodiscard]] bool each_move_to_value(Pile size, Uint128 value, const MoveSink& emit) const;
  [[nodiscard]] Uint128 count_moves_to_value(Pile size, Uint128 value) const;
  void make_lost(std::span<Pile> piles) const;
  [[nodiscard]] Description describe() const;

 private:
  // `count` consecutive heap sizes, the largest of which is `largest`.
  struct SizeRange {
    Pile largest = 0;
    Pile count = 0;
  };

  [[nodiscard]] Pile in_cycle(Pile size) const {
    return size < period() ? size : size % (least_ + most_);
  }
  [[nodiscard]] Pile worth(Pile size) const { return in_cycle(size) / least_; }
  [[nodiscard]] NimSum sum_of(std::span<const Pile> piles) const;
  // Returns the heap sizes with Grundy value `value` that can be reached from `size` by taking
  // `least_take` to `most_take` stones. Only the cycle of the period that contains `size`, and the
  // previous cycle, are searched.
  [[nodiscard]] std::array<SizeRange, 2> heaps_with_value(Uint128 value, Pile size, Pile least_take,
                                                          Pile most_take) const;
  [[nodiscard]] bool emit_moves_to_value(std::size_t pile, Pile size, Uint128 value,
                                         const MoveSink& emit) const;

  Pile least_;
  Pile most_;
  Play play_;
};

}  // namespace nimsum
