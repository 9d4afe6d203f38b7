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
  explicit SearchBudget(std::uint64_t limit);

  // Counts one more pile of the position. Throws GameError as soon as there are too many stones,
  // which keeps the bounds below cheap and every pile within 32 bits.
  [[nodiscard]] std::uint32_t count(Pile size);
  [[nodiscard]] std::uint64_t stones() const { return stones_; }

  // These two count positions, and may stop at any number that is too large to admit.
  // Those whose piles are each at most the node's.
  [[nodiscard]] std::uint64_t nodes_below(Node node) const;
  // Those made of parts with these weights, up to a total weight.
  [[nodiscard]] std::uint64_t partitions(std::span<const std::uint64_t> weights,
                                         std::uint64_t total) const;

  // Throws GameError unless that many positions, with so many moves and piles each, are in reach.
  void admit(std::uint64_t nodes, std::uint64_t moves, std::uint64_t piles) const;

  [[noreturn]] void refuse() const;

 private:
  std::uint64_t limit_;
  std::uint64_t most_nodes_;
  std::uint64_t stones_ = 0;
};

}  // namespace nimsum
