#pragma once

#include <optional>
#include <vector>

#include "core/model/move_list.h"
#include "io/batch/slice.h"

namespace nimsum {

// The results of a slice. Verdicts and first moves are found for all its games at once, the rest
// for one game when it is asked for. Anything may throw GameError.
class Solution {
 public:
  // The slice must last while its results are read.
  void solve(const Slice& slice, bool with_moves);

  [[nodiscard]] const Slice& slice() const { return *slice_; }
  [[nodiscard]] std::span<const Verdict> verdicts() const { return verdicts_.span(); }
  [[nodiscard]] Verdict verdict(std::size_t i) const { return verdicts_[i]; }
  // Empty if no move wins, or none was asked for.
  [[nodiscard]] Move move(std::size_t i) const {
    return i < first_moves_.size() ? first_moves_[i] : Move();
  }

  // What these give lasts until the next call of the same function.
  const Position& position(std::size_t i);
  std::span<const Wide> after(std::size_t i, Move move);
  const MoveList& moves(std::size_t i);

 private:
  const Slice* slice_ = nullptr;
  Buffer<Verdict> verdicts_;
  MoveList first_moves_;
  std::optional<std::size_t> widened_;  // the game in `position_`
  Position position_;
  Buffer<Pile> piles_;
  std::vector<Wide> after_;
  MoveList moves_;
};

}  // namespace nimsum
