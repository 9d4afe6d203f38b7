// Solves a ListedRule whose piles are not independent, by searching whole positions.
#include <tuple>

#include "core/games/listed.h"
#include "core/model/solver.h"
#include "core/search/listed_rule_cache.h"

namespace nimsum {
namespace {

// The standard order of moves: single-pile moves first, then by pile, then by ascending take.
bool is_listed_before(const std::vector<Part>& a, const std::vector<Part>& b) {
  if ((a.size() > 1) != (b.size() > 1)) return b.size() > 1;
  return std::ranges::lexicographical_compare(a, b, [](const Part& x, const Part& y) {
    return std::tuple(x.pile, x.take(), x.left) < std::tuple(y.pile, y.take(), y.left);
  });
}

class ListedMoves final : public Solver<ListedMoves> {
 public:
  ListedMoves(std::shared_ptr<ListedRule> rule, const GameRequest& request)
      : Solver(std::string(kScriptedName), request.play,
               {.inputs = {.limit = Need::optional, .set = Need::optional},
                .capabilities = {.direct_moves = false, .scripted = true},
                .rules = {.order_matters = true,
                          .empty_piles_matter = true,
                          .several_piles = true,
                          .grows = true}},
               request.solver_options),
        findings_(std::move(rule), request.play, request.solver_options) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& narrow) const {
    const Position position = widened(narrow);
    return findings_.begin(position).search.wins(position.piles);
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& narrow, Emit emit) const {
    const Position position = widened(narrow);
    const ListedSearch& search = findings_.begin(position).search;
    for (const std::vector<Part>& move : moves_of(position.piles)) {
      std::vector<Pile> left(position.piles.begin(), position.piles.end());
      for (const Part& part : move) left[part.pile] = part.left;
      if (!search.wins(left) && !emit(Move(move))) return;
    }
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return findings_.begin(position).search.value(position.piles);
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    findings_.begin(position);
    return std::ranges::all_of(moves_of(position.piles), emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const auto differs = [move](Move listed) { return !std::ranges::equal(listed, move); };
    return each_move(position, differs) ? "the script lists no such move" : "";
  }

  // Game::move_to rejects a target in which a pile grows, so this falls back on trying each move
  // that the rule lists.
  [[nodiscard]] bool move_to(const Position& position, std::span<const Uint128> target,
                             std::vector<Part>& out) const override {
    return Game::move_to(position, target, out) || !each_move(position, [&](Move move) {
             std::vector<Uint128> reached;
             after(position, move, reached);
             out.assign(move.begin(), move.end());
             return !std::ranges::equal(reached, target);
           });
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    findings_.begin(position);
    const std::vector<std::vector<Part>> moves = moves_of(position.piles);
    if (!moves.empty()) out = moves[pick(moves.size() - 1)];
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Scripted()};
  }

 private:
  // Returns the legal moves in the standard order, without duplicates.
  [[nodiscard]] std::vector<std::vector<Part>> moves_of(std::span<const Pile> piles) const {
    const PileLists positions = findings_.moves_of(piles);
    std::vector<std::vector<Part>> moves(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
      for (std::uint32_t pile = 0; pile < piles.size(); ++pile) {
        if (positions[i][pile] != piles[pile])
          moves[i].push_back({pile, piles[pile], positions[i][pile]});
      }
    }
    std::ranges::sort(moves, is_listed_before);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    return moves;
  }

  mutable ListedRuleCache findings_;
};

}  // namespace

GamePointer make_listed_moves(std::shared_ptr<ListedRule> rule, const GameRequest& request) {
  return std::make_shared<ListedMoves>(std::move(rule), request);
}

}  // namespace nimsum
