#pragma once

#include <optional>
#include <vector>

#include "core/model/first_moves.h"
#include "io/batch/rule_groups.h"
#include "io/batch/slice.h"

namespace nimsum {

// The results of a slice. Verdicts and first moves are found for all its games at once, the rest
// for one game when it is asked for. Anything may throw GameError.
class Solution {
 public:
  // The slice must last while its results are read.
  void solve(const Slice& slice, bool with_moves);

  [[nodiscard]] const Slice& slice() const { return *slice_; }
  [[nodiscard]] GameInRun find(std::size_t i) const {
    return slice_->segment.mixed ? groups_.find(i)
                                 : GameInRun{slice_->segment.game, slice_->run, i};
  }
  [[nodiscard]] std::span<const Verdict> verdicts() const { return verdicts_.span(); }
  [[nodiscard]] Verdict verdict(std::size_t i) const { return verdicts_[i]; }
  // Null if they were not asked for.
  [[nodiscard]] const FirstMoves* first_moves() const {
    return with_moves_ ? &first_moves_ : nullptr;
  }

  // What these give lasts until the next call of the same function. A move is empty if none wins,
  // or none was asked for.
  [[nodiscard]] Move move(std::size_t i) const {
    return with_moves_ ? first_moves_.get(i, part_) : Move();
  }
  const Position& position(std::size_t i);
  std::span<const Uint128> after(std::size_t i, Move move);
  const MoveList& moves(std::size_t i);

 private:
  const Slice* slice_ = nullptr;
  RuleGroups groups_;
  Buffer<Verdict> verdicts_;
  bool with_moves_ = false;
  FirstMoves first_moves_;
  mutable Part part_;
  std::optional<std::size_t> widened_;  // the game in `position_`
  Position position_;
  Buffer<Pile> piles_;
  std::vector<Uint128> after_;
  MoveList moves_;
};

}  // namespace nimsum
