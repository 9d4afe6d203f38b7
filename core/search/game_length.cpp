#include "core/search/game_length.h"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "core/model/listed_rule.h"
#include "core/search/value_search.h"

namespace nimsum {
namespace {

// The costs in steps of the search limit. They bound the memory as well as the time.
constexpr std::uint64_t kStepsPerExpansion = 64;
constexpr std::uint64_t kStepsPerWord = 3;    // of the node that a move leaves
constexpr std::uint64_t kStepsPerTerm = 512;  // of a rule, which is kept as long as its nodes

// A node's value is twice its length, plus 1 if it is won.
std::uint32_t length_from_options(std::span<const std::uint32_t> options, bool misere) {
  if (options.empty()) return misere ? 1 : 0;
  std::uint32_t quickest_loss = UINT32_MAX;
  for (const std::uint32_t option : options) {
    if (option % 2 == 0) quickest_loss = std::min(quickest_loss, option);
  }
  return quickest_loss != UINT32_MAX ? quickest_loss + 3 : std::ranges::max(options) + 1;
}

// A number takes one word of a node, or three if it is large.
constexpr std::uint32_t kTwoWordsFollow = UINT32_MAX;

void append_words(std::vector<std::uint32_t>& node, Pile number) {
  if (number >= kTwoWordsFollow)
    node.insert(node.end(), {kTwoWordsFollow, static_cast<std::uint32_t>(number >> 32)});
  node.push_back(static_cast<std::uint32_t>(number));
}

Pile take_words(Node& node) {
  const bool large = node[0] == kTwoWordsFollow;
  const Pile number = large ? Pile{node[1]} << 32 | node[2] : node[0];
  node = node.subspan(large ? 3 : 1);
  return number;
}

// Searches under one budget for as long as it lives. A node holds the index of its rule, the limit,
// and the piles.
class LengthSearch {
 public:
  explicit LengthSearch(const SolverOptions& engine)
      : owner_(engine.cache), budget_(engine.search_limit) {}

  // The games of one command share their engine's cache, and their limits.
  [[nodiscard]] bool serves(const Game& game) const { return owner_.lock() == game.engine().cache; }

  Pile length(const GamePointer& game, const Position& position) {
    after_ = {{position.piles.begin(), position.piles.end()}, position.limit};
    const std::vector<std::uint32_t> root = node_after(index_of(game, position.set));
    const auto combine = [misere = game->misere()](std::span<const std::uint32_t> options) {
      return length_from_options(options, misere);
    };
    try {
      return values_.value_of(root, std::bind_front(&LengthSearch::expand, this), combine) / 2;
    } catch (const ValueSearch::Cycle&) {
      throw GameError("play need not end, since a position can come round again");
    }
  }

 private:
  struct Rule {
    GamePointer game;
    std::vector<Pile> set;
    std::map<std::uint32_t, std::uint32_t> after_split;  // the next rule, by the pile that splits
  };

  std::uint32_t index_of(const GamePointer& game, std::span<const Pile> set) {
    const std::vector<Pile> members(set.begin(), set.end());
    const auto [entry, added] =
        indexes_.try_emplace({game->name(), game->misere(), members}, rules_.size());
    if (added) {
      budget_.spend(kStepsPerTerm * (1 + game->inputs().pile_count) + 16 * set.size());
      rules_.push_back({game, members});
    }
    return entry->second;
  }

  std::uint32_t index_after(std::uint32_t index, Move move) {
    if (move[0].split == 0) return index;
    Rule& rule = rules_[index];
    const auto [entry, added] = rule.after_split.try_emplace(move[0].pile, index);
    if (const GamePointer changed = added ? rule.game->rule_after(move) : nullptr)
      entry->second = index_of(changed, rule.set);
    return entry->second;
  }

  // The node of `after_`, which is the same for all positions that are alike.
  const std::vector<std::uint32_t>& node_after(std::uint32_t index) {
    const Game& game = *rules_[index].game;
    if (!game.rules().empty_piles_matter && game.inputs().pile_count == 0)
      std::erase(after_.piles, 0);
    if (!game.rules().order_matters) std::ranges::sort(after_.piles);
    node_.assign(1, index);
    append_words(node_, after_.limit);
    for (const Pile size : after_.piles) append_words(node_, size);
    return node_;
  }

  // The winner needs only the winning moves. Where the solver computes those, most are spared.
  void expand(Node node, const NodeSink& emit) {
    budget_.spend(kStepsPerExpansion);
    const auto index = static_cast<std::uint32_t>(take_words(node));
    const Pile limit = take_words(node);
    for (piles_.clear(); !node.empty();) piles_.push_back(take_words(node));
    const Game& game = *rules_[index].game;
    const Position position{piles_, limit, rules_[index].set};
    const auto follow = [&](Move move) {
      game.advance({piles_, limit}, move, after_);
      const Node option = node_after(index_after(index, move));
      budget_.spend(kStepsPerWord * option.size());
      return emit(option);
    };
    if (game.capabilities().direct_moves && game.wins(position)) {
      winning_.clear();
      game.list_moves(position, kMostListedMoves, winning_);
      if (winning_.size() < kMostListedMoves) {
        for (std::size_t i = 0; i < winning_.size(); ++i) follow(winning_[i]);
        return;
      }
    }
    game.each_move(position, follow);
  }

  std::weak_ptr<Cache> owner_;
  StepBudget budget_;
  ValueSearch values_;
  std::deque<Rule> rules_;
  std::map<std::tuple<std::string, bool, std::vector<Pile>>, std::uint32_t> indexes_;

  std::vector<Pile> piles_;
  MoveList winning_;
  OwnedPosition after_;
  std::vector<std::uint32_t> node_;
};

}  // namespace

// All that a search remembers has cost no more than the limit. So a position that it answers would
// also be answered by a new one, and only a position that a new search fails on is refused.
Pile game_length(const GamePointer& game, const Position& position) {
  thread_local std::optional<LengthSearch> search;
  for (bool is_new = !search || !search->serves(*game);; is_new = true) {
    if (is_new) search.emplace(game->engine());
    try {
      return search->length(game, position);
    } catch (const GameError&) {
      search.reset();
      if (is_new) throw;
    }
  }
}

}  // namespace nimsum
