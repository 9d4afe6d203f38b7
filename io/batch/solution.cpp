#include "io/batch/solution.h"

#include <utility>

#include "core/base/fast_path.h"
#include "core/base/format.h"

namespace nimsum {

void Solution::solve(const Slice& slice, bool with_moves) {
  slice_ = &slice;
  widened_.reset();
  verdicts_.resize(slice.run.games);
  with_moves_ = with_moves;
  if (slice.segment.mixed)
    return groups_.solve(slice, {verdicts_.data(), with_moves ? &first_moves_ : nullptr});
  slice.game().check(slice.run);
  if (!with_moves) return slice.game().verdicts(slice.run, verdicts_.data());
  slice.game().verdicts_and_moves(slice.run, verdicts_.data(), first_moves_);
  if (slice.segment.pile_indices.empty()) return;
  assert(slice.run.games == 1);  // a game reduced to a NimDigest has its own segment
  if (first_moves_.shapes[0] == MoveShape::simple)
    first_moves_.piles[0] = slice.segment.pile_indices[first_moves_.piles[0]];
}

const Position& Solution::position(std::size_t i) {
  const GameInRun game = find(i);
  if (std::exchange(widened_, i) != i) position_ = game.run.widened(game.index, piles_);
  return position_;
}

std::span<const Uint128> Solution::after(std::size_t i, Move move) {
  slice_->game(i).after(position(i), move, after_);
  return after_;
}

const MoveList& Solution::moves(std::size_t i) {
  moves_.clear();
  if (verdict(i) == Verdict::lose) return moves_;
  const auto [rule, run, index] = find(i);
  constexpr std::size_t kTooMany = kMostListedMoves + 1;
  if (!count_use(FastPath::move_list_kernel, rule->list_by_kernel(run, index, kTooMany, moves_)))
    rule->list_moves(position(i), kTooMany, moves_);
  if (moves_.size() > kMostListedMoves) {
    throw GameError(
        str::format("a list holds at most {} moves, and more win here; show their count "
                    "instead",
                    kMostListedMoves));
  }
  return moves_;
}

}  // namespace nimsum
