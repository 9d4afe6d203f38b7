#pragma once

#include <span>

#include "core/model/types.h"

namespace nimsum {

// Bouton's theory, for every game whose piles are each worth a Nim pile. Misere play differs only
// where no value exceeds 1: there an odd number of ones loses. That holds for a tame game, as when
// each pile worth 0 that has a move can move to one worth 1.
class NimSum {
 public:
  explicit NimSum(Play play) : misere_(play == Play::misere) {}

  template <class T>
  NimSum(Play play, std::span<const T> values) : NimSum(play) {
    T sum = 0;
    for (const T value : values) sum ^= value;
    sum_ = sum;
    if (!misere_) return;
    for (const T value : values) above_one_ += value > 1 ? 1 : 0;
  }

  void add(Pile value) {
    sum_ ^= value;
    above_one_ += value > 1 ? 1 : 0;
  }

  [[nodiscard]] Pile sum() const { return sum_; }
  [[nodiscard]] bool wins() const { return (sum_ != 0) != (misere_ && above_one_ == 0); }

  // The one value that, in place of `value`, makes the position lost.
  [[nodiscard]] Pile losing_value(Pile value) const {
    const bool others_small = misere_ && above_one_ == (value > 1 ? 1U : 0U);
    return sum_ ^ value ^ (others_small ? 1 : 0);
  }

 private:
  Pile sum_ = 0;
  std::uint32_t above_one_ = 0;  // read only in misere play
  bool misere_;
};

}  // namespace nimsum
