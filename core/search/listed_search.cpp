#include "core/search/listed_search.h"

#include <numeric>

namespace nimsum {
namespace {

// In misere play, a position without moves gets this lost node as its only option, which makes the
// position won.
constexpr std::array<std::uint32_t, 1> kGameOver{0};

struct PileGrew : std::exception {};

void set_piles(Node node, std::vector<Pile>& piles) {
  piles.clear();
  for (std::size_t i = 0; i + 1 < node.size(); i += 2)
    piles.push_back(Pile{node[i]} << 32 | node[i + 1]);
}

}  // namespace

// Encodes each pile as two 32-bit words. Independent heaps are sorted, and empty ones are dropped.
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

// If a move can enlarge a pile, play may cycle. The win/lose search skips moves and could miss the
// cycle, so such rules use the value search, which visits every move.
bool ListedSearch::wins(std::span<const Pile> piles) const {
  if (grows_) return value(piles) != 0;
  try {
    const Node node = node_of(piles);
    return node_wins(std::vector(node.begin(), node.end()));
  } catch (const PileGrew&) {
    return value(piles) != 0;
  }
}

Pile ListedSearch::value(std::span<const Pile> piles) const {
  try {
    return values_.value_of(node_of(piles), [this](Node node, const NodeSink& emit) {
      if (!verdict_by_rule(node)) list_options(node, emit);
    });
  } catch (const ValueSearch::Cycle& cycle) {
    constexpr std::size_t kMostShown = 20;
    set_piles(cycle.node, piles_);
    std::string shown;
    for (const Pile size : std::span(piles_).first(std::min(piles_.size(), kMostShown)))
      shown += str::format(" {}", size);
    throw GameError(str::format("play need not end, since the position{}{} can come round again",
                                shown, piles_.size() > kMostShown ? " ..." : ""));
  }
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
  list_options(node, [&](Node option) { return grows_ ? throw PileGrew() : emit(option); });
}

void ListedSearch::list_options(Node node, const NodeSink& emit) const {
  constexpr std::uint64_t kStepsPerPosition = 64;
  set_piles(node, piles_);
  positions_.keep_first(0);
  if (rule_.interacts()) {
    rule_.add_moves(piles_, positions_);
    for (std::size_t i = 0; i < positions_.size(); ++i)
      grows_ = grows_ || !std::ranges::equal(positions_[i], piles_, std::less_equal());
  } else {
    list_sums(piles_);
  }
  budget_.spend(kStepsPerPosition + 4 * (positions_.size() + positions_.total_piles()));
  if (positions_.size() == 0 && play_ == Play::misere) emit(kGameOver);

  // The position with the fewest stones goes last, and so is searched first.
  std::vector<std::pair<Uint128, std::size_t>> by_stones;
  by_stones.reserve(positions_.size());
  for (std::size_t i = 0; i < positions_.size(); ++i)
    by_stones.emplace_back(std::accumulate(positions_[i].begin(), positions_[i].end(), Uint128{0}),
                           i);
  std::ranges::sort(by_stones, std::greater());
  for (const auto& [stones, i] : by_stones) {
    if (!emit(node_of(positions_[i]))) return;
  }
}

}  // namespace nimsum
