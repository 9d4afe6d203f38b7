#include "core/search/misere_search.h"

#include <algorithm>

#include "core/search/bounds.h"

namespace nimsum {
namespace {

// Counts of the takes that can be played on some heap of a position.
struct TakeCounts {
  std::uint64_t all = 0;
  std::uint64_t splitting = 0;
  Pile least_splitting = 0;
};

TakeCounts count_takes(const HeapRule& rule, Pile largest_heap) {
  TakeCounts counts;
  rule.each_take(largest_heap, [&counts](const Take& take) {
    ++counts.all;
    if (take.leaves_two && counts.splitting++ == 0) counts.least_splitting = take.amount;
    return true;
  });
  return counts;
}

// Bounds the number of positions reachable from `node`, counting only those that weigh at most
// `most_weight`. A heap's weight is its size plus `extra`. If every split takes at least `extra`
// stones, no move adds weight, so each position is a partition of at most the node's weight.
std::uint64_t count_partitions(const HeapRule& rule, Node node, const SearchBudget& budget,
                               Pile extra, Pile most_weight) {
  const Pile total = std::min(budget.stones() + extra * node.size(), most_weight);
  std::vector<std::uint64_t> weights;
  for (Pile size = 1; size <= std::min<Pile>(node.back(), total); ++size) {
    if (rule.has_move(size)) weights.push_back(size + extra);
  }
  return budget.partitions(weights, total);
}

void admit(const HeapRule& rule, Node node, const SearchBudget& budget) {
  const TakeCounts takes = count_takes(rule, node.back());
  const std::uint64_t stones = budget.stones();
  const Pile extra = takes.least_splitting;
  const std::uint64_t piles =
      takes.splitting == 0 ? node.size() : (stones + extra * node.size()) / (1 + extra);
  const std::uint64_t sizes = std::min<std::uint64_t>(piles, node.back());
  const std::uint64_t moves = std::min(stones, takes.all * sizes) + takes.splitting * stones / 2;
  if (takes.splitting == 0) return budget.admit(SearchBudget::nodes_below(node), moves, piles);
  // First count only the positions of low weight. That is quick, and is enough to reject most
  // positions that are too large.
  const auto nodes = [&](Pile most_weight) {
    return std::min(count_partitions(rule, node, budget, 0, most_weight),
                    count_partitions(rule, node, budget, extra, most_weight));
  };
  if (stones > SearchBudget::kCheapTotal)
    budget.admit(std::max<Pile>(nodes(SearchBudget::kCheapTotal), node.back()), moves, piles);
  budget.admit(std::max<Pile>(nodes(kLargestPile), node.back()), moves, piles);
}

}  // namespace

bool MisereSearch::wins(std::span<const Pile> piles) const {
  return node_wins(checked_node(piles));
}

bool MisereSearch::wins_by(std::span<const Pile> piles, const Part& part) const {
  return leaves_loss(checked_node(piles), part);
}

void MisereSearch::each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const {
  const std::vector<std::uint32_t> node = checked_node(piles);
  for (std::uint32_t i = 0; i < piles.size(); ++i) {
    const bool wants_more = rule_.each_option(piles[i], [&](Pile left, Pile split) {
      const Part part{i, piles[i], left, split};
      return !leaves_loss(node, part) || emit(Move(&part, 1));
    });
    if (!wants_more) return;
  }
}

// Only the original position is checked against the limit, since its bound also covers every
// position with a smaller pile.
void MisereSearch::make_lost(std::span<Pile> piles) const {
  const std::vector<std::uint32_t> node = checked_node(piles);
  for (Pile& size : piles) {
    if (!rule_.has_move(size)) continue;
    for (Pile left = size; left-- > 0;) {
      if (!leaves_loss(node, {.size = size, .left = left})) continue;
      size = left;
      return;
    }
  }
}

std::optional<bool> MisereSearch::verdict_by_rule(Node node) const {
  if (node.empty()) return true;
  return std::nullopt;
}

void MisereSearch::each_option(Node node, const NodeSink& emit) const {
  std::vector<std::uint32_t> option;
  for (std::size_t i = 0; i < node.size(); ++i) {
    if (i > 0 && node[i] == node[i - 1]) continue;
    const bool wants_more = rule_.each_option(node[i], [&](Pile left, Pile split) {
      play(node, {0, node[i], left, split}, option);
      return emit(option);
    });
    if (!wants_more) return;
  }
}

std::vector<std::uint32_t> MisereSearch::checked_node(std::span<const Pile> piles) const {
  SearchBudget budget(limit_);
  std::vector<std::uint32_t> node;
  for (const Pile size : piles) {
    if (rule_.has_move(size)) node.push_back(budget.add_pile(size));
  }
  std::sort(node.begin(), node.end());
  if (!node.empty()) admit(rule_, node, budget);
  return node;
}

bool MisereSearch::leaves_loss(Node node, const Part& part) const {
  std::vector<std::uint32_t> option;
  play(node, part, option);
  return !node_wins(option);
}

void MisereSearch::play(Node node, const Part& part, std::vector<std::uint32_t>& out) const {
  remove_pile(node, std::lower_bound(node.begin(), node.end(), part.size) - node.begin(), out);
  if (rule_.has_move(part.left)) insert_pile(out, part.left);
  if (rule_.has_move(part.split)) insert_pile(out, part.split);
}

}  // namespace nimsum
