#pragma once

#include <span>

#include "core/model/types.h"

namespace nimsum {

// Decides a position from the Grundy values of its piles, by Bouton's theory of Nim. In normal play
// the position is lost if the XOR of the values is 0. Misere play differs only when no value
// exceeds 1: then an odd number of ones loses. The misere rule is valid only for tame games, such
// as those where every non-terminal pile of value 0 has a move to value 1.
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

  // Returns the unique value that a pile of value `value` must change to for the position to be
  // lost.
  [[nodiscard]] Pile losing_value(Pile value) const {
    const bool others_small = misere_ && above_one_ == (value > 1 ? 1U : 0U);
    return sum_ ^ value ^ (others_small ? 1 : 0);
  }

 private:
  Pile sum_ = 0;
  std::uint32_t above_one_ = 0;  // the number of values above 1; used only in misere play
  bool misere_;
};

}  // namespace nimsum
