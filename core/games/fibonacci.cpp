// Fibonacci Nim: take 1 to `limit` from the one pile, after which the limit is K times the take.
// Won when the smallest term of the pile may be taken: for K = 2, that of its Zeckendorf sum.
// Misere play is normal play on one stone fewer.
#include <algorithm>
#include <cassert>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/games/fibonacci_terms.h"
#include "core/kernels/verdicts.h"
#include "core/model/fibonacci_numbers.h"
#include "core/model/solver.h"
#include "core/model/wording.h"
#include "core/search/grundy_values.h"

namespace nimsum {
namespace {

Pile smallest_zeckendorf_term(Pile stones) {
  assert(stones >= 1);
  const auto* term = std::upper_bound(kFibonacci.begin(), kFibonacci.end(), stones) - 1;
  for (; stones != *term; --term) stones -= stones > *term ? *term : 0;
  return stones;
}

class Fibonacci final : public Solver<Fibonacci> {
 public:
  Fibonacci(Pile factor, const GameRequest& request)
      : Solver(factor == 2 ? "fibonacci" : str::format("fibonacci:{}", factor), request.play,
               {.inputs = {.record = "pile", .pile_count = 1, .limit = Need::optional}}),
        factor_(factor),
        engine_(request.engine) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return factor_ == 2 && kernels::fibonacci(engine_.simd, run, play(), out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return is_won(position.piles[0], limit_in(position));
  }

  // What a winning move leaves has no term within the next limit, so the take is the sum of the
  // lowest few terms.
  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const Pile size = position.piles[0];
    for (Pile take = 0; take < contested(size);) {
      take += smallest_term(contested(size) - take);
      if (take > limit_in(position)) return;
      if (!is_won(size - take, next_limit(take)) && !emit_part(emit, 0, size, size - take)) return;
    }
  }

  [[nodiscard]] Wide grundy(const Position& position) const override {
    return is_won(position)
               ? fibonacci_value(position.piles[0], limit_in(position), factor_, engine_)
               : 0;
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    const Pile size = position.piles[0];
    for (Pile take = 0; take < std::min(size, limit_in(position));) {
      if (!emit_part(emit, 0, size, size - ++take)) return false;
    }
    return true;
  }

  [[nodiscard]] bool each_move_worth(const Position& term, Wide value,
                                     const MoveSink& emit) const override {
    return try_each_move_worth(*this, term, value, emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const std::string reason = Game::why_illegal(position, move);
    return reason.empty() ? unless_takes_at_most(move, limit_in(position)) : reason;
  }

  [[nodiscard]] bool wins_by(const Position& /*position*/, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return !is_won(move[0].left, next_limit(move[0].take()));
  }

  [[nodiscard]] Pile limit_after(const Position& /*position*/, Move move) const override {
    return next_limit(move[0].take());
  }

  // Drops the terms that could be taken. At the opening, that leaves the largest.
  void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> /*set*/) const override {
    while (contested(piles[0]) > 0 && is_won(Position{piles, limit, {}})) {
      piles[0] -= smallest_term(contested(piles[0]));
    }
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    pick_take(position.piles, limit_in(position), pick, out);
  }

  [[nodiscard]] std::string rule_in_words(const Position& position) const override {
    return str::format(
        "On this turn, the player takes at least 1 stone and at most {}. After that, each player "
        "takes at least 1 and at most {} as many as the other has just taken.",
        limit_in(position),
        factor_ == 1   ? "just"
        : factor_ == 2 ? "twice"
                       : str::format("{} times", factor_));
  }

  [[nodiscard]] Working working(const Position& position, Move move) const override {
    std::vector<Pile> terms;
    const Pile total = contested(position.piles[0]);
    for (Pile rest = total; rest > 0; rest -= terms.back()) terms.push_back(smallest_term(rest));
    Working working{
        .method =
            factor_ == 2
                ? "Write the number of stones as a sum of Fibonacci numbers, always using the "
                  "largest that fits. These are its Zeckendorf terms."
                : str::format(
                      "Make a sequence that starts at 1, in which each term is the last one plus "
                      "the least term that reaches it when multiplied by {}. Write the number of "
                      "stones as a sum of such terms, always using the largest that fits.",
                      factor_)};
    if (misere())
      working.method.insert(0, "Nobody wants the last stone, so leave it out of the count. ");
    working.method += " The player to move wins exactly when the smallest term may be taken.";
    working.numbers = "Here no stone is left to count.";
    if (terms.empty()) return working;
    std::string sum = terms.size() == 1 ? ", which is a single term" : "";
    for (const Pile term : terms)
      sum.insert(0, str::format("{}{}", term, term == terms[0] ? "" : " + "));
    working.numbers =
        str::format("Here {} = {}. The smallest term is {}, and at most {} may be taken.", total,
                    sum, terms[0], limit_in(position));
    if (!move.empty()) working.choice = "Taking that term leaves the next one out of reach.";
    return working;
  }

 private:
  [[nodiscard]] Pile next_limit(Pile take) const {
    return static_cast<Pile>(std::min(Wide{factor_} * take, Wide{kLargestPile}));
  }

  [[nodiscard]] Pile smallest_term(Pile stones) const {
    if (factor_ == 2) return smallest_zeckendorf_term(stones);
    return FibonacciTerms::of(factor_, engine_.table_limit).smallest_term(stones);
  }

  template <class T>
  static Pile limit_in(const BasicPosition<T>& position) {
    return position.limit != 0 ? position.limit : std::max<Pile>(position.piles[0], 1) - 1;
  }

  [[nodiscard]] Pile contested(Pile size) const { return misere() && size > 0 ? size - 1 : size; }

  [[nodiscard]] bool is_won(Pile size, Pile limit) const {
    if (size == 0 || limit == 0) return misere();
    return contested(size) > 0 && smallest_term(contested(size)) <= limit;
  }

  Pile factor_;
  Engine engine_;
};

}  // namespace

GamePointer make_fibonacci(const GameRequest& request) {
  const Pile factor =
      request.argument ? parse_rule_number(*request.argument, "the K of fibonacci:K") : 2;
  return std::make_shared<Fibonacci>(factor, request);
}

}  // namespace nimsum
