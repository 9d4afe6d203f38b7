#pragma once

#include <optional>
#include <vector>

#include "core/model/first_moves.h"
#include "io/batch/rule_groups.h"
#include "io/batch/slice.h"

namespace nimsum {

// The results for a slice. `solve` computes the verdicts and first winning moves of all games
// together; other results are computed per game on demand. Any member may throw GameError.
class Solution {
 public:
  // The slice must stay valid while its results are read.
  void solve(const Slice& slice, bool with_moves);

  [[nodiscard]] const Slice& slice() const { return *slice_; }
  [[nodiscard]] GameInRun find(std::size_t i) const {
    return slice_->segment.mixed ? groups_.find(i)
                                 : GameInRun{slice_->segment.game, slice_->run, i};
  }
  [[nodiscard]] std::span<const Verdict> verdicts() const { return verdicts_.span(); }
  [[nodiscard]] Verdict verdict(std::size_t i) const { return verdicts_[i]; }
  // Returns null unless `solve` was called with `with_moves`.
  [[nodiscard]] const FirstMoves* first_moves() const {
    return with_moves_ ? &first_moves_ : nullptr;
  }

  // The result of each function below is valid until the next call to that function. `move` returns
  // an empty move if no move wins or `with_moves` was false.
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
  std::optional<std::size_t> widened_;  // the index of the game cached in `position_`
  Position position_;
  Buffer<Pile> piles_;
  std::vector<Uint128> after_;
  MoveList moves_;
};

}  // namespace nimsum
