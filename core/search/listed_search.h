#pragma once

#include "core/model/listed_rule.h"
#include "core/search/search.h"
#include "core/search/value_search.h"

namespace nimsum {

// Searches a ListedRule whose piles interact, or whose independent heaps are in misere play. The
// size of the search cannot be bounded in advance, so it spends a step budget as it runs. Not
// thread-safe.
class ListedSearch final : public Search {
 public:
  // `rule` and `budget` must outlive this object.
  ListedSearch(ListedRule& rule, StepBudget& budget, Play play)
      : rule_(rule), budget_(budget), play_(play) {}

  [[nodiscard]] bool wins(std::span<const Pile> piles) const;
  // Returns the Grundy value. In misere play, the result shows only the verdict: 0 is a loss.
  [[nodiscard]] Pile value(std::span<const Pile> piles) const;
  [[nodiscard]] std::size_t bytes() const { return Search::bytes() + values_.bytes(); }

 private:
  [[nodiscard]] std::optional<bool> verdict_by_rule(Node node) const override;
  void each_option(Node node, const NodeSink& emit) const override;

  void list_options(Node node, const NodeSink& emit) const;
  void list_sums(const std::vector<Pile>& heaps) const;
  Node node_of(std::span<const Pile> piles) const;

  ListedRule& rule_;
  StepBudget& budget_;
  Play play_;
  mutable ValueSearch values_;
  mutable bool grows_ = false;  // some move has made a pile larger
  mutable std::vector<Pile> piles_;
  mutable std::vector<Pile> sorted_;
  mutable PileLists options_;
  mutable PileLists positions_;
  mutable std::vector<std::uint32_t> node_;
};

}  // namespace nimsum
