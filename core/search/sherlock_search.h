#pragma once

#include "core/model/heap_rule.h"
#include "core/search/search.h"

namespace nimsum {

// Searches Sherlock's game (Nim, plus a move that takes the same amount from every pile) on 4, 6,
// ... non-empty piles. Each query throws GameError if `piles`, the position before any move,
// exceeds the search limit.
class SherlockSearch final : public Search {
 public:
  SherlockSearch(Play play, std::uint64_t limit) : play_(play), limit_(limit) {}

  [[nodiscard]] bool wins(std::span<const Pile> piles) const;
  [[nodiscard]] bool wins_by(std::span<const Pile> piles, Move move) const;
  void each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const;

 private:
  [[nodiscard]] std::optional<bool> verdict_by_rule(Node node) const override;
  void each_option(Node node, const NodeSink& emit) const override;

  [[nodiscard]] std::vector<std::uint32_t> checked_node(std::span<const Pile> piles) const;
  [[nodiscard]] bool leaves_loss(Node node, Move move) const;

  Play play_;
  std::uint64_t limit_;
};

}  // namespace nimsum
