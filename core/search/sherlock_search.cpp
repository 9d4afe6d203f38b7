#include "core/search/sherlock_search.h"

#include <algorithm>

#include "core/model/nim_sum.h"
#include "core/model/solver.h"
#include "core/search/bounds.h"

namespace nimsum {
namespace {

void take_from_all(Node node, Pile take, std::vector<std::uint32_t>& out) {
  out.assign(node.begin(), node.end());
  for (std::uint32_t& size : out) size -= static_cast<std::uint32_t>(take);
}

void lower_pile(Node node, Pile size, Pile left, std::vector<std::uint32_t>& out) {
  remove_pile(node, std::lower_bound(node.begin(), node.end(), size) - node.begin(), out);
  insert_pile(out, left);
}

}  // namespace

bool SherlockSearch::wins(std::span<const Pile> piles) const {
  return node_wins(checked_node(piles));
}

bool SherlockSearch::wins_by(std::span<const Pile> piles, Move move) const {
  return leaves_loss(checked_node(piles), move);
}

void SherlockSearch::each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const {
  const std::vector<std::uint32_t> node = checked_node(piles);
  const auto emit_if_winning = [&](Move move) { return !leaves_loss(node, move) || emit(move); };
  for (std::size_t i = 0; i < piles.size(); ++i) {
    for (Pile left = piles[i]; left-- > 0;) {
      if (!emit_part(emit_if_winning, i, piles[i], left)) return;
    }
  }
  for (Pile take = 1; take <= node.front(); ++take) {
    if (!emit_take_from_all(emit_if_winning, piles, take)) return;
  }
}

// Once a pile is empty, only Nim moves are left.
std::optional<bool> SherlockSearch::verdict_by_rule(Node node) const {
  if (node.front() == 0) return NimSum(play_, node).wins();
  return std::nullopt;
}

void SherlockSearch::each_option(Node node, const NodeSink& emit) const {
  std::vector<std::uint32_t> option;
  for (Pile take = 1; take <= node.front(); ++take) {
    take_from_all(node, take, option);
    if (!emit(option)) return;
  }
  for (std::size_t i = 0; i < node.size(); ++i) {
    if (i > 0 && node[i] == node[i - 1]) continue;
    for (Pile left = node[i]; left-- > 0;) {
      lower_pile(node, node[i], left, option);
      if (!emit(option)) return;
    }
  }
}

std::vector<std::uint32_t> SherlockSearch::checked_node(std::span<const Pile> piles) const {
  SearchBudget budget(limit_);
  std::vector<std::uint32_t> node;
  for (const Pile size : piles) node.push_back(budget.add_pile(size));
  std::sort(node.begin(), node.end());
  budget.admit(SearchBudget::nodes_below(node), budget.stones() + node.front(), node.size());
  return node;
}

bool SherlockSearch::leaves_loss(Node node, Move move) const {
  std::vector<std::uint32_t> option;
  if (move.size() == 1) {
    lower_pile(node, move[0].size, move[0].left, option);
  } else {
    take_from_all(node, move[0].take(), option);
  }
  return !node_wins(option);
}

}  // namespace nimsum
