// Whether a position may be searched. The work is bounded from the position alone, before any is
// done, so a refusal is immediate and cannot depend on what a search remembers.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/types.h"
#include "core/search/memo.h"

namespace nimsum {

class SearchBudget {
 public:
  // Up to this total, partitions are counted at once.
  static constexpr std::uint64_t kCheapTotal = 1024;

  explicit SearchBudget(std::uint64_t limit);

  // Counts one more pile of the position, and gives it back. With too many stones for `admit`, it
  // gives a smaller pile. That keeps the bounds below cheap, and they can still tell whether a
  // higher limit would help. Throws LimitError if the stones alone show that none would.
  [[nodiscard]] std::uint32_t count(Pile size);
  [[nodiscard]] std::uint64_t stones() const { return stones_; }

  // These two count positions, and may stop at any number that no limit admits.
  // Those whose piles are each at most the node's.
  [[nodiscard]] static std::uint64_t nodes_below(Node node);
  // Those made of parts with these weights, up to a total weight.
  [[nodiscard]] std::uint64_t partitions(std::span<const std::uint64_t> weights,
                                         std::uint64_t total) const;

  // Throws LimitError unless that many positions, with so many moves and piles each, are in reach.
  void admit(std::uint64_t nodes, std::uint64_t moves, std::uint64_t piles) const;

  // The same, for a search whose steps are known.
  void admit_steps(Uint128 steps) const;

 private:
  std::uint64_t limit_;
  std::uint64_t most_nodes_;
  std::uint64_t stones_ = 0;  // as `count` gave them back
  Uint128 real_stones_ = 0;
};

}  // namespace nimsum
