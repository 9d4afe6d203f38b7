#pragma once

#include <vector>

#include "core/model/first_moves.h"
#include "io/batch/slice.h"

namespace nimsum {

// A game's rule, and its index in a run that has limits and sets only if the game has them.
struct GameInRun {
  const GamePointer& rule;
  const Run& run;
  std::size_t index;
};

// The games of a mixed slice, sorted into a run for each kind. Solving them in their own order
// would cost a call and a mispredicted branch for nearly every game.
class RuleGroups {
 public:
  // Writes the results in the slice's order. May throw GameError.
  void solve(const Slice& slice, RunResults out);

  // Finds game i of the slice that was solved last.
  [[nodiscard]] GameInRun find(std::size_t i) const {
    const Group& group = groups_[kinds_[i]];
    return {*group.rule, group.run, places_[i] - group.first};
  }

 private:
  struct Group {
    const GamePointer* rule;
    Run run;
    std::size_t first;  // among the sorted games
  };

  void sort(const Slice& slice);
  void solve_group(const Group& group, RunResults out);

  const std::uint8_t* kinds_ = nullptr;
  std::vector<Group> groups_;     // for each kind of the batch
  Buffer<std::uint32_t> places_;  // of each game among the sorted ones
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
