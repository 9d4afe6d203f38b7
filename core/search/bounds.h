// Decides whether a position is small enough to search. The bound on the work comes from the
// position alone, so a rejection is immediate and does not depend on what is already memoized.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/types.h"
#include "core/search/memo.h"

namespace nimsum {

// Checks one position against the search limit. Call `add_pile` for each pile, count the reachable
// positions with `nodes_below` or `partitions`, and pass that count to `admit`.
class SearchBudget {
 public:
  // Up to this total, `partitions` is cheap enough to run whatever the limit is.
  static constexpr std::uint64_t kCheapTotal = 1024;

  explicit SearchBudget(std::uint64_t limit);

  // Adds one pile of the position and returns its size. Once there are too many stones for `admit`
  // to succeed, the returned size is capped. That keeps counting positions cheap, and still shows
  // whether a higher limit would help. Throws LimitError if there are too many stones for any
  // limit.
  [[nodiscard]] std::uint32_t add_pile(Pile size);
  [[nodiscard]] std::uint64_t stones() const { return stones_; }

  // Counts the sorted positions in which no pile exceeds the corresponding pile of `node`. May stop
  // early once the count is too large for any limit.
  [[nodiscard]] static std::uint64_t nodes_below(Node node);
  // Counts the multisets of `weights` whose sum is at most `total`. If that count is over the
  // limit, may return any number that is also over it.
  [[nodiscard]] std::uint64_t partitions(std::span<const std::uint64_t> weights,
                                         std::uint64_t total) const;

  // Throws LimitError unless the limit allows a search of `nodes` positions, each with up to
  // `moves` moves and `piles` piles.
  void admit(std::uint64_t nodes, std::uint64_t moves, std::uint64_t piles) const;

  // Throws LimitError if `steps` exceeds the limit.
  void admit_steps(Uint128 steps) const;

 private:
  std::uint64_t limit_;
  std::uint64_t most_nodes_;
  std::uint64_t stones_ = 0;  // the sum of the sizes that `add_pile` returned
  Uint128 real_stones_ = 0;
};

}  // namespace nimsum
