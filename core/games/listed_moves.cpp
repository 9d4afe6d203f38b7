// Piles that interact under a listed rule, solved by search.
#include "core/games/listed.h"
#include "core/model/solver.h"
#include "core/search/listed_search.h"

namespace nimsum {
namespace {

// A move on one pile first, and then by pile and by rising take.
bool is_listed_before(const std::vector<Part>& a, const std::vector<Part>& b) {
  if ((a.size() > 1) != (b.size() > 1)) return b.size() > 1;
  return std::ranges::lexicographical_compare(a, b, [](const Part& x, const Part& y) {
    return std::pair(x.pile, x.take()) < std::pair(y.pile, y.take());
  });
}

class ListedMoves final : public Solver<ListedMoves> {
 public:
  ListedMoves(std::shared_ptr<ListedRule> rule, const GameRequest& request)
      : Solver(
            std::string(kScriptedName), request.play,
            {.abilities = {.scripted = true},
             .rules = {.order_matters = true, .empty_piles_matter = true, .several_piles = true}}),
        rule_(std::move(rule)),
        budget_(request.engine.search_limit),
        search_(*rule_, budget_, request.play) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return search_.wins(begin(widened(position.piles)));
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const std::span<const Pile> piles = begin(widened(position.piles));
    for (const std::vector<Part>& move : moves_of(piles)) {
      std::vector<Pile> left(piles.begin(), piles.end());
      for (const Part& part : move) left[part.pile] = part.left;
      if (!search_.wins(left) && !emit(Move(move))) return;
    }
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const auto is_same = [move](const std::vector<Part>& listed) {
      return std::ranges::equal(listed, move);
    };
    return std::ranges::any_of(moves_of(begin(position.piles)), is_same)
               ? ""
               : "the script lists no such move";
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    const std::vector<std::vector<Part>> moves = moves_of(begin(position.piles));
    if (!moves.empty()) out = moves[pick(moves.size() - 1)];
  }

 private:
  [[nodiscard]] std::span<const Pile> begin(std::span<const Pile> piles) const {
    rule_->begin({piles});
    budget_.refill();
    return piles;
  }

  // In the documented order, and without repeats.
  [[nodiscard]] std::vector<std::vector<Part>> moves_of(std::span<const Pile> piles) const {
    PileLists positions;
    rule_->add_moves(piles, positions);
    std::vector<std::vector<Part>> moves(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
      for (std::uint32_t pile = 0; pile < piles.size(); ++pile) {
        if (positions[i][pile] < piles[pile])
          moves[i].push_back({pile, piles[pile], positions[i][pile]});
      }
    }
    std::ranges::sort(moves, is_listed_before);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    return moves;
  }

  std::shared_ptr<ListedRule> rule_;
  mutable StepBudget budget_;
  ListedSearch search_;
};

}  // namespace

GamePointer make_listed_moves(std::shared_ptr<ListedRule> rule, const GameRequest& request) {
  return std::make_shared<ListedMoves>(std::move(rule), request);
}

}  // namespace nimsum
