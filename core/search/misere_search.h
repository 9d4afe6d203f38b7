#pragma once

#include "core/model/heap_rule.h"
#include "core/search/search.h"

namespace nimsum {

// Searches a sum of heaps in misere play. Nodes omit heaps that have no move. Each query throws
// GameError if `piles`, the position before any move, exceeds the search limit.
class MisereSearch final : public Search {
 public:
  // `rule` must outlive this object.
  MisereSearch(const HeapRule& rule, std::uint64_t limit) : rule_(rule), limit_(limit) {}

  [[nodiscard]] bool wins(std::span<const Pile> piles) const;
  [[nodiscard]] bool wins_by(std::span<const Pile> piles, const Part& part) const;
  void each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const;
  // Lowers one pile so that the position is lost, if that can be done.
  void make_lost(std::span<Pile> piles) const;

 private:
  [[nodiscard]] std::optional<bool> verdict_by_rule(Node node) const override;
  void each_option(Node node, const NodeSink& emit) const override;

  [[nodiscard]] std::vector<std::uint32_t> checked_node(std::span<const Pile> piles) const;
  [[nodiscard]] bool leaves_loss(Node node, const Part& part) const;
  void play(Node node, const Part& part, std::vector<std::uint32_t>& out) const;

  const HeapRule& rule_;
  std::uint64_t limit_;
};

}  // namespace nimsum
