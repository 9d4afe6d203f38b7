#include "core/search/listed_search.h"

#include <numeric>

namespace nimsum {
namespace {

// Stands behind a position without moves in misere play, so that moving to it wins.
constexpr std::array<std::uint32_t, 1> kGameOver{0};

}  // namespace

// A node has the two halves of each pile. Independent heaps are sorted, and empty ones left out.
Node ListedSearch::node_of(std::span<const Pile> piles) const {
  if (!rule_.interacts()) {
    sorted_.assign(piles.begin(), piles.end());
    std::erase(sorted_, 0);
    std::sort(sorted_.begin(), sorted_.end());
    piles = sorted_;
  }
  node_.clear();
  for (const Pile size : piles)
    node_.insert(node_.end(),
                 {static_cast<std::uint32_t>(size >> 32), static_cast<std::uint32_t>(size)});
  return node_;
}

bool ListedSearch::wins(std::span<const Pile> piles) const {
  const Node node = node_of(piles);
  return node_wins(std::vector(node.begin(), node.end()));
}

std::optional<bool> ListedSearch::verdict_by_rule(Node node) const {
  return node.size() == kGameOver.size() ? std::optional(false) : std::nullopt;
}

void ListedSearch::list_sums(const std::vector<Pile>& heaps) const {
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (i > 0 && heaps[i] == heaps[i - 1]) continue;
    options_.keep_first(0);
    rule_.add_options(heaps[i], options_);
    budget_.spend(options_.size() * heaps.size());
    for (std::size_t option = 0; option < options_.size(); ++option) {
      for (std::size_t other = 0; other < heaps.size(); ++other) {
        if (other != i) positions_.add_pile(heaps[other]);
      }
      for (const Pile piece : options_[option]) positions_.add_pile(piece);
      positions_.end_list();
    }
  }
}

void ListedSearch::each_option(Node node, const NodeSink& emit) const {
  constexpr std::uint64_t kStepsPerPosition = 64;
  piles_.clear();
  for (std::size_t i = 0; i < node.size(); i += 2)
    piles_.push_back(Pile{node[i]} << 32 | node[i + 1]);
  positions_.keep_first(0);
  if (rule_.interacts()) {
    rule_.add_moves(piles_, positions_);
  } else {
    list_sums(piles_);
  }
  budget_.spend(kStepsPerPosition + 4 * (positions_.size() + positions_.total_piles()));
  if (positions_.size() == 0 && play_ == Play::misere) emit(kGameOver);

  // The position with the fewest stones goes last, and so is searched first.
  std::vector<std::pair<Wide, std::size_t>> by_stones;
  for (std::size_t i = 0; i < positions_.size(); ++i)
    by_stones.emplace_back(std::accumulate(positions_[i].begin(), positions_[i].end(), Wide{0}), i);
  std::ranges::sort(by_stones, std::greater());
  for (const auto& [stones, i] : by_stones) {
    if (!emit(node_of(positions_[i]))) return;
  }
}

}  // namespace nimsum
