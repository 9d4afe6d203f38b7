#pragma once

#include <array>

#include "core/games/description.h"
#include "core/model/nim_sum.h"

namespace nimsum {

// A sum of heaps from which any amount from L to R may be taken. A heap of n is worth
// (n mod (L+R)) div L, at any size. It answers what a HeapSum answers.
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
  [[nodiscard]] bool each_move_worth(Pile size, Uint128 value, const MoveSink& emit) const;
  [[nodiscard]] Uint128 count_moves_worth(Pile size, Uint128 value) const;
  void make_lost(std::span<Pile> piles) const;
  [[nodiscard]] Description describe() const;

 private:
  // `count` sizes, from `largest` down.
  struct Stretch {
    Pile largest = 0;
    Pile count = 0;
  };

  [[nodiscard]] Pile in_cycle(Pile size) const {
    return size < period() ? size : size % (least_ + most_);
  }
  [[nodiscard]] Pile worth(Pile size) const { return in_cycle(size) / least_; }
  [[nodiscard]] NimSum sum_of(std::span<const Pile> piles) const;
  // The heaps below `size` that have this value: those of its own cycle, and of the one before.
  [[nodiscard]] std::array<Stretch, 2> heaps_worth(Uint128 value, Pile size, Pile least_take,
                                                   Pile most_take) const;
  [[nodiscard]] bool emit_moves_worth(std::size_t pile, Pile size, Uint128 value,
                                      const MoveSink& emit) const;

  Pile least_;
  Pile most_;
  Play play_;
};

}  // namespace nimsum
