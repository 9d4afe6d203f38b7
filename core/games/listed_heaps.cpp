// Solves independent heaps under a ListedRule: by the XOR of their Grundy values in normal play,
// and by search in misere play.
#include <numeric>
#include <set>

#include "core/base/format.h"
#include "core/games/listed.h"
#include "core/model/solver.h"
#include "core/search/listed_rule_cache.h"

namespace nimsum {
namespace {

using Pieces = std::vector<Pile>;  // in ascending order

Pieces pieces_left_by(const Part& part) {
  Pieces pieces(part.middle_pieces().begin(), part.middle_pieces().end());
  if (part.left != 0) pieces.insert(pieces.begin(), part.left);
  if (part.split != 0) pieces.push_back(part.split);
  return pieces;
}

// Orders options by ascending take, then by fewest pieces, then lexicographically.
bool comes_before(const Pieces& a, const Pieces& b) {
  const Uint128 in_a = std::accumulate(a.begin(), a.end(), Uint128{0});
  const Uint128 in_b = std::accumulate(b.begin(), b.end(), Uint128{0});
  return in_a != in_b ? in_a > in_b : a.size() != b.size() ? a.size() < b.size() : a < b;
}

class ListedHeaps final : public Solver<ListedHeaps> {
 public:
  ListedHeaps(std::shared_ptr<ListedRule> rule, const GameRequest& request)
      : Solver(std::string(kScriptedName), request.play,
               {.inputs = {.limit = Need::optional, .set = Need::optional},
                .capabilities = {.direct_moves = false, .scripted = true},
                .rules = {.splits = true, .any_pieces = true}},
               request.solver_options),
        findings_(std::move(rule), request.play, request.solver_options) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    const std::span<const Pile> piles = widened(position.piles);
    ListedRuleCache::Known& known = findings_.begin({piles, position.limit, position.set});
    return misere() ? known.search.wins(piles) : known.values.of(piles) != 0;
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const std::span<const Pile> piles = widened(position.piles);
    ListedRuleCache::Known& known = findings_.begin({piles, position.limit, position.set});
    const GrundyValue sum = misere() ? 0 : known.values.of(piles);
    for (std::uint32_t i = 0; (misere() || sum != 0) && i < piles.size(); ++i) {
      for (const Pieces& pieces : options_of(piles[i])) {
        const bool wins =
            misere() ? !known.search.wins(with_pieces(piles, i, pieces))
                     : known.values.of(pieces) == (sum ^ known.values.of(piles.subspan(i, 1)));
        if (!wins) continue;
        const Part part = part_of(i, piles[i], pieces);
        if (!emit(Move(&part, 1))) return;
      }
    }
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return misere() ? Game::grundy(position) : findings_.begin(position).values.of(position.piles);
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    findings_.begin(position);
    for (std::uint32_t i = 0; i < position.piles.size(); ++i) {
      for (const Pieces& pieces : options_of(position.piles[i])) {
        const Part part = part_of(i, position.piles[i], pieces);
        if (!emit({&part, 1})) return false;
      }
    }
    return true;
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    if (move.size() != 1) return why_not_one_pile(move);
    findings_.begin(position);
    if (std::ranges::count(options_of(move[0].size), pieces_left_by(move[0])) > 0) return {};
    return str::format("the script lists no such option for a pile of {}", move[0].size);
  }

  // The first pile that differs is the one that was split, since each piece is smaller than its
  // heap.
  [[nodiscard]] bool move_to(const Position& position, std::span<const Uint128> target,
                             std::vector<Part>& out) const override {
    const std::span<const Pile> piles = position.piles;
    if (target.size() <= piles.size()) return Game::move_to(position, target, out);
    const auto pile = static_cast<std::uint32_t>(
        std::mismatch(piles.begin(), piles.end(), target.begin()).first - piles.begin());
    if (pile == piles.size()) return false;
    const std::span<const Uint128> stated = target.subspan(pile, target.size() - piles.size() + 1);
    if (!std::equal(piles.begin() + pile + 1, piles.end(), stated.end())) return false;
    findings_.begin(position);
    std::vector<Uint128> sorted(stated.begin(), stated.end());
    std::sort(sorted.begin(), sorted.end());
    for (const Pieces& pieces : options_of(piles[pile])) {
      if (!std::ranges::equal(pieces, sorted)) continue;
      out.assign(1, part_of(pile, piles[pile], pieces));
      return true;
    }
    return false;
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    findings_.begin(position);
    const std::span<const Pile> piles = position.piles;
    const auto pile = pick_pile(piles.size(), pick,
                                [&](std::uint32_t i) { return !options_of(piles[i]).empty(); });
    if (!pile) return;
    const std::vector<Pieces> options = options_of(piles[*pile]);
    out.push_back(part_of(*pile, piles[*pile], options[pick(options.size() - 1)]));
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    if (misere()) return {family::Scripted()};
    return {family::Scripted(), [this, position](Pile size) {
              return grundy({{&size, 1}, position.limit, position.set});
            }};
  }

 private:
  // Returns a heap's options in the standard order, without duplicates.
  [[nodiscard]] std::vector<Pieces> options_of(Pile size) const {
    const PileLists lists = findings_.options_of(size);
    std::vector<Pieces> options;
    for (std::size_t i = 0; i < lists.size(); ++i)
      std::ranges::sort(options.emplace_back(lists[i].begin(), lists[i].end()));
    std::ranges::sort(options, comes_before);
    options.erase(std::unique(options.begin(), options.end()), options.end());
    return options;
  }

  static Pieces with_pieces(std::span<const Pile> piles, std::uint32_t pile, Pieces pieces) {
    pieces.insert(pieces.end(), piles.begin(), piles.begin() + pile);
    pieces.insert(pieces.end(), piles.begin() + pile + 1, piles.end());
    return pieces;
  }

  [[nodiscard]] Part part_of(std::uint32_t pile, Pile size, const Pieces& pieces) const {
    Part part{pile, size, pieces.empty() ? 0 : pieces[0], pieces.size() > 1 ? pieces.back() : 0};
    if (pieces.size() > 2)
      part.middle = &*middles_.emplace(pieces.begin() + 1, pieces.end() - 1).first;
    return part;
  }

  mutable ListedRuleCache findings_;
  mutable std::set<Pieces> middles_;  // owns the vectors that Part::middle points to
};

}  // namespace

GamePointer make_listed_heaps(std::shared_ptr<ListedRule> rule, const GameRequest& request) {
  return std::make_shared<ListedHeaps>(std::move(rule), request);
}

}  // namespace nimsum
