// A game whose verdicts come from a formula at any size, and whose moves come from a listed rule.
#include <bit>

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/games/listed.h"
#include "core/model/nim_digest.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

GameTraits formula_game_traits(const Formula& formula, const Game* rule) {
  const bool interacts = !formula.value;
  return {.inputs = {.limit = Need::optional, .set = Need::optional},
          .capabilities = {.grundy = !interacts || rule != nullptr,
                           .moves = rule != nullptr,
                           .move_lists = rule != nullptr,
                           .direct_moves = false,
                           .scripted = true,
                           .by_formula = true},
          .rules = rule != nullptr
                       ? rule->rules()
                       : MoveRules{.order_matters = interacts, .empty_piles_matter = interacts}};
}

// Searches for a value of `size` that makes `loses()` true, since a formula cannot be inverted.
// Tries sizes near each of `likely`, then just below the original size, then small sizes. Only
// sizes from 1 to `largest` are tried, because the formula may not be valid for others. On failure,
// restores `size` and returns false.
template <class Loses>
bool try_sizes(Pile& size, std::initializer_list<Uint128> likely, Pile largest, Pile tries,
               Loses loses) {
  const Pile was = size;
  const auto balances = [&](Uint128 next) {
    size = static_cast<Pile>(next);
    return next >= 1 && next <= largest && loses();
  };
  for (const Uint128 near : likely) {
    for (Pile turn = 0, steps = tries / 32 + 1; turn < steps; ++turn) {
      // Vary the first step, so that the lost positions do not all follow one pattern.
      const Pile step = (turn + was % 2) % steps;
      if (balances(near - step) || (step > 0 && balances(near + step))) return true;
    }
  }
  for (Pile step = 1; step <= tries / 4; ++step) {
    if (balances(Uint128{was} - step)) return true;
  }
  for (Pile small = tries / 4; small > 0; --small) {
    if (balances(small)) return true;
  }
  size = was;
  return false;
}

class ByFormula final : public Solver<ByFormula> {
 public:
  ByFormula(Formula formula, GamePointer rule, const GameRequest& request)
      : Solver(std::string(kScriptedName), request.play, formula_game_traits(formula, rule.get()),
               request.solver_options),
        formula_(std::move(formula)),
        rule_(std::move(rule)) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return formula_.value ? grundy(widened(position)) != 0 : formula_.wins(widened(position));
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& narrow, Emit emit) const {
    const Position position = widened(narrow);
    const Uint128 sum = formula_.value ? grundy(position) : 0;
    if (formula_.value ? sum == 0 : !is_won(position)) return;
    bool found = misere() && !has_move(position);
    std::vector<Pile> scratch;
    try {
      rule().each_move(position, [&](Move move) {
        if (formula_.value ? grundy_change(position, move) != sum
                           : !wins_by(position, move, scratch))
          return true;
        found = true;
        return emit(move);
      });
    } catch (const LimitError& error) {
      throw MoveLimitError(str::format("the rule cannot list the moves here: {}", error.what()));
    }
    if (!found)
      throw GameError(str::format("this is a win by the formula, but no move leads to a loss; {}",
                                  hint::kTestTheFormula));
  }

  [[nodiscard]] bool keeps_state() const override {
    return !formula_.copies || formula_.copies->keeps_state();
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    if (!formula_.value) return rule(true).grundy(position);
    Pile sum = 0;
    for (const Pile size : position.piles) sum ^= worth(size, position);
    return sum;
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return rule().why_illegal(position, move);
  }

  [[nodiscard]] bool move_to(const Position& position, std::span<const Uint128> target,
                             std::vector<Part>& out) const override {
    return rule().move_to(position, target, out);
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return rule().each_move(position, emit);
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    rule().pick_move(position, pick, out);
  }

  // If no change to a single pile is found that loses, this pairs up equal piles, which often
  // cancel out.
  void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> set) const override {
    const Position position{piles, limit, set};
    if (piles.empty() || balance_one_pile(piles, position)) return;
    for (std::size_t i = 1; i < piles.size(); i += 2) piles[i] = piles[i - 1];
    if (is_won(position)) balance_one_pile(piles, position);
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    family::Scripted script{.by_formula = !formula_.assumed_period};
    if (formula_.assumed_period)
      script.assumed_period = [this, position](Pile size) {
        return formula_.assumed_period(size, position);
      };
    if (!formula_.value) return {script};
    return {script, [this, position](Pile size) { return worth(size, position); }};
  }

 private:
  [[nodiscard]] const Game& rule(bool for_search = false) const {
    if (!rule_) throw GameError(std::string(kFormulaHasNoMoves));
    return formula_.copies ? formula_.copies->rule(for_search) : *rule_;
  }

  [[nodiscard]] Pile worth(Pile size, const Position& position) const {
    return size == 0 ? 0 : formula_.value(size, position);
  }

  // Returns the XOR of the position's Grundy values before and after the move.
  [[nodiscard]] Pile grundy_change(const Position& position, Move move) const {
    Pile change = 0;
    for (const Part& part : move) {
      const auto worth_of_piece = [&](Pile piece) {
        return formula_.piece_value ? formula_.piece_value(piece, part.size, position)
                                    : worth(piece, position);
      };
      change ^= worth(part.size, position) ^ worth_of_piece(part.left) ^ worth_of_piece(part.split);
      for (const Pile piece : part.middle_pieces()) change ^= worth_of_piece(piece);
    }
    return change;
  }

  // NOLINTNEXTLINE(modernize-use-nodiscard)
  bool balance_one_pile(std::span<Pile> piles, const Position& position) const {
    constexpr Pile kTries = 256;
    const Pile largest = std::ranges::max(piles);
    const auto sum =
        static_cast<Pile>(formula_.value ? grundy(position) : fold_bits<Pile>(piles).sum);
    const Pile tries = formula_.value ? kTries : std::min<Pile>(kTries, 16 * kTries / piles.size());
    for (std::size_t i = piles.size(); i-- > 0 && i + 3 >= piles.size();) {
      Pile& size = piles[i];
      const Pile own = formula_.value ? worth(size, position) : size;
      const Uint128 rest = sum ^ own;
      const auto loses = [&] {
        return formula_.value ? worth(size, position) == rest : !is_won(position);
      };
      // Grundy values often rise with the size, then restart near a multiple of the limit.
      const Uint128 rising = rest + size - own;
      const Uint128 multiple = size - size % std::max<Pile>(position.limit, 1);
      const Uint128 cycle = size - size % (position.limit + 1);
      if (try_sizes(size,
                    {size, rising, rising - position.limit - 1, multiple, cycle,
                     std::bit_floor(size), 2 * rest, 3 * rest, rest, rest / 2},
                    largest, tries, loses))
        return true;
    }
    return false;
  }

  Formula formula_;
  GamePointer rule_;
};

}  // namespace

GamePointer make_by_formula(Formula formula, GamePointer rule, const GameRequest& request) {
  return std::make_shared<ByFormula>(std::move(formula), std::move(rule), request);
}

}  // namespace nimsum
