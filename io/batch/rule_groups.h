#pragma once

#include <vector>

#include "core/model/first_moves.h"
#include "io/batch/slice.h"

namespace nimsum {

// Identifies one game by its rule and its index in a run. The run has limits and sets only if this
// game has them.
struct GameInRun {
  const GamePointer& rule;
  const Run& run;
  std::size_t index;
};

// Solves a slice with mixed rules by sorting its games into one run per RunKind. Solving them in
// input order would cost a call and a mispredicted branch for nearly every game.
class RuleGroups {
 public:
  // Writes the results in the slice's order. May throw GameError.
  void solve(const Slice& slice, RunResults out);

  // Returns game i of the most recently solved slice.
  [[nodiscard]] GameInRun find(std::size_t i) const {
    const Group& group = groups_[kinds_[i]];
    return {*group.rule, group.run, sorted_indices_[i] - group.first};
  }

 private:
  struct Group {
    const GamePointer* rule;
    Run run;
    std::size_t first;  // the index of its first game in sorted order
  };

  void sort(const Slice& slice);
  void solve_group(const Group& group, RunResults out);

  const std::uint8_t* kinds_ = nullptr;
  std::vector<Group> groups_;             // one for each RunKind in the batch
  Buffer<std::uint32_t> sorted_indices_;  // each game's index in sorted order
  // The sorted games: each one's index in the slice, its piles, its limit and its set.
  Buffer<std::uint32_t> games_;
  Buffer<Extent> extents_;
  Buffer<Pile> limits_;
  Buffer<Extent> sets_;
  // The results of one group.
  Buffer<Verdict> verdicts_;
  FirstMoves moves_;
};

}  // namespace nimsum
