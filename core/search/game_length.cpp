#include "core/search/game_length.h"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "core/model/listed_rule.h"
#include "core/search/value_search.h"

namespace nimsum {
namespace {

// The steps charged against the search limit. They bound memory as well as time.
constexpr std::uint64_t kStepsPerExpansion = 64;
constexpr std::uint64_t kStepsPerWord = 3;    // per word of the node that a move leads to
constexpr std::uint64_t kStepsPerTerm = 512;  // per term of each rule that the search stores

// Combines the values of a node's options. A value is twice the game length, plus 1 for a win.
std::uint32_t length_from_options(std::span<const std::uint32_t> options, bool misere) {
  if (options.empty()) return misere ? 1 : 0;
  std::uint32_t quickest_loss = UINT32_MAX;
  for (const std::uint32_t option : options) {
    if (option % 2 == 0) quickest_loss = std::min(quickest_loss, option);
  }
  return quickest_loss != UINT32_MAX ? quickest_loss + 3 : std::ranges::max(options) + 1;
}

// A number occupies one word of a node. A large number occupies three: this marker, then its high
// and low halves.
constexpr std::uint32_t kTwoWordsFollow = UINT32_MAX;

void encode_number(std::vector<std::uint32_t>& node, Pile number) {
  if (number >= kTwoWordsFollow)
    node.insert(node.end(), {kTwoWordsFollow, static_cast<std::uint32_t>(number >> 32)});
  node.push_back(static_cast<std::uint32_t>(number));
}

Pile decode_number(Node& node) {
  const bool large = node[0] == kTwoWordsFollow;
  const Pile number = large ? Pile{node[1]} << 32 | node[2] : node[0];
  node = node.subspan(large ? 3 : 1);
  return number;
}

// Searches for game lengths, with one step budget for the object's whole life. A node encodes the
// index of its rule in `rules_`, the position's limit, and the piles.
class LengthSearch {
 public:
  explicit LengthSearch(const SolverOptions& solver_options)
      : owner_(solver_options.cache), budget_(solver_options.search_limit) {}

  // Returns whether this search may be reused for `game`. Games that share a cache come from one
  // command, and so have the same search limit.
  [[nodiscard]] bool is_reusable_for(const Game& game) const {
    return owner_.lock() == game.solver_options().cache;
  }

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
    // Maps the index of the pile that a move splits to the index of the resulting rule.
    std::map<std::uint32_t, std::uint32_t> after_split;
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

  // Encodes `after_` as a node, in a canonical form that equivalent positions share.
  const std::vector<std::uint32_t>& node_after(std::uint32_t index) {
    const Game& game = *rules_[index].game;
    if (!game.rules().empty_piles_matter && game.inputs().pile_count == 0)
      std::erase(after_.piles, 0);
    if (!game.rules().order_matters) std::ranges::sort(after_.piles);
    node_.assign(1, index);
    encode_number(node_, after_.limit);
    for (const Pile size : after_.piles) encode_number(node_, size);
    return node_;
  }

  // Emits the options of a node. In a won position only the winning moves matter, so the others are
  // skipped if the solver can list the winning ones directly.
  void expand(Node node, const NodeSink& emit) {
    budget_.spend(kStepsPerExpansion);
    const auto index = static_cast<std::uint32_t>(decode_number(node));
    const Pile limit = decode_number(node);
    for (piles_.clear(); !node.empty();) piles_.push_back(decode_number(node));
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

// Everything in a search's memo was computed within one budget, so a fresh search could also answer
// any position that a reused one answers. If a reused search fails, a fresh one is tried. The
// outcome therefore does not depend on earlier calls.
Pile game_length(const GamePointer& game, const Position& position) {
  thread_local std::optional<LengthSearch> search;
  for (bool is_new = !search || !search->is_reusable_for(*game);; is_new = true) {
    if (is_new) search.emplace(game->solver_options());
    try {
      return search->length(game, position);
    } catch (const GameError&) {
      search.reset();
      if (is_new) throw;
    }
  }
}

}  // namespace nimsum
