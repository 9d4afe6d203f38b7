// A sum of different games in normal play: each move is made in one of the games (the terms). By
// the Sprague-Grundy theorem, a position is lost if the XOR of the terms' Grundy values is 0.
#include "core/games/factories.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

std::vector<Part> shifted(Move move, std::uint32_t piles) {
  std::vector<Part> parts(move.begin(), move.end());
  for (Part& part : parts) part.pile += piles;
  return parts;
}

// Convert a move's pile indices from the sum's numbering to a term's, and back.
std::vector<Part> to_term_move(const Term& term, Move move) { return shifted(move, -term.first); }
std::vector<Part> to_sum_move(const Term& term, Move move) { return shifted(move, term.first); }

class Sum final : public Solver<Sum> {
 public:
  Sum(std::string spec, GameTraits traits, std::vector<Term> terms)
      : Solver(std::move(spec), Play::normal, std::move(traits), terms[0].game->solver_options()),
        terms_(std::move(terms)) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return grundy(widened(position)) != 0;
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    MoveList on_two_piles;  // deferred, because the standard order puts two-pile moves last
    const bool wants_more =
        each_target(widened(position), [&](const Term& term, const Position& own, Uint128 value) {
          return term.game->each_move_to_value(own, value, [&](Move move) {
            if (move.size() == 1) return emit(Move(to_sum_move(term, move)));
            on_two_piles.add(to_sum_move(term, move));
            return true;
          });
        });
    for (std::size_t i = 0; wants_more && i < on_two_piles.size(); ++i) {
      if (!emit(on_two_piles[i])) return;
    }
  }

  [[nodiscard]] Uint128 count_moves(const Position& position) const override {
    Uint128 count = 0;
    each_target(position, [&count](const Term& term, const Position& own, Uint128 value) {
      count += term.game->count_moves_to_value(own, value);
      return true;
    });
    return count;
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    Uint128 sum = 0;
    for (const Term& term : terms_) sum ^= term.game->grundy(term.in(position));
    return sum;
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const Term& term = term_of(move);
    if (move.back().pile >= term.first + term.count)
      return "a move is made in only one of the games";
    return term.game->why_illegal(term.in(position), to_term_move(term, move));
  }

  [[nodiscard]] bool wins_by(const Position& position, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    const Term& term = term_of(move);
    OwnedPosition after;
    term.game->advance(term.in(position), to_term_move(term, move), after);
    return (term.game->grundy(after.position()) ^ term.game->grundy(term.in(position))) ==
           grundy(position);
  }

  [[nodiscard]] Pile limit_after(const Position& position, Move move) const override {
    return term_of(move).game->limit_after(position, move);
  }

  [[nodiscard]] GamePointer rule_after(Move move) const override {
    if (move[0].split == 0) return nullptr;
    std::vector<GamePointer> games;
    for (const Term& term : terms_)
      games.insert(games.end(), term.first == move[0].pile ? 2 : 1, term.game);
    return make_sum(games);
  }

  // Departs from the standard order: two-pile moves are emitted with the rest of their term's
  // moves, instead of last.
  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return std::ranges::all_of(terms_, [&](const Term& term) {
      return term.game->each_move(term.in(position),
                                  [&](Move move) { return emit(to_sum_move(term, move)); });
    });
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    const auto chosen = pick_pile(terms_.size(), pick, [&](std::uint32_t i) {
      return terms_[i].game->has_move(terms_[i].in(position));
    });
    if (!chosen) return;
    const Term& term = terms_[*chosen];
    term.game->pick_move(term.in(position), pick, out);
    out = to_sum_move(term, out);
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Sum{terms_}};
  }

 private:
  [[nodiscard]] const Term& term_of(Move move) const {
    return std::ranges::upper_bound(terms_, move[0].pile, {}, &Term::first)[-1];
  }

  // If the position is won, calls `visit(term, term_position, value)` for each term until it
  // returns false. `value` is the Grundy value that a winning move in that term must reach.
  template <class Visit>  // NOLINTNEXTLINE(modernize-use-nodiscard)
  bool each_target(const Position& position, Visit visit) const {
    const Uint128 sum = grundy(position);
    return sum == 0 || std::ranges::all_of(terms_, [&](const Term& term) {
             return visit(term, term.in(position), sum ^ term.game->grundy(term.in(position)));
           });
  }

  std::vector<Term> terms_;
};

}  // namespace

GamePointer make_sum(std::span<const GamePointer> games) {
  GameTraits traits{.inputs = {.record = ""},
                    .capabilities = {.direct_moves = false},
                    .rules = {.order_matters = true, .empty_piles_matter = true}};
  Inputs& inputs = traits.inputs;
  std::string spec;
  std::vector<Term> terms;
  for (const GamePointer& game : games) {
    const Inputs& own = game->inputs();
    if (own.limit != Need::never && inputs.limit != Need::never &&
        (own.limit == Need::optional || inputs.limit == Need::optional))
      throw GameError("a position has one limit, so fibonacci must be the only term that uses it");
    if (own.limit != Need::never) inputs.limit = own.limit;
    if (own.set != Need::never) inputs.set = own.set;
    terms.push_back({game, inputs.pile_count, std::max(own.pile_count, 1U)});
    inputs.pile_count += terms.back().count;
    inputs.record += terms.back().count == 1 ? "pile " : "pile pile ";
    traits.rules.splits |= game->rules().splits;
    traits.rules.several_piles |= game->rules().several_piles && terms.back().count > 1;
    spec += (spec.empty() ? "" : "+") + game->name();
  }
  if (inputs.limit == Need::always) inputs.record += "limit ";
  if (inputs.set == Need::always) inputs.record += "set_size set ";
  inputs.record.pop_back();
  return std::make_shared<Sum>(std::move(spec), std::move(traits), std::move(terms));
}

}  // namespace nimsum
