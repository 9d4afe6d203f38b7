// Fibonacci Nim: take 1 to `limit` stones from a single pile. The next limit is K times the take.
// Write the pile greedily as a sum of FibonacciTerms (for K = 2, its Zeckendorf representation).
// The position is won if the smallest term is within the limit. Misere play is equivalent to normal
// play with one stone fewer.
#include <algorithm>
#include <cassert>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/games/fibonacci_terms.h"
#include "core/kernels/verdicts.h"
#include "core/model/fibonacci_numbers.h"
#include "core/model/solver.h"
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
               {.inputs = {.record = "pile", .pile_count = 1, .limit = Need::optional}},
               request.solver_options),
        factor_(factor) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return factor_ == 2 && kernels::fibonacci(solver_options().simd, run, play(), out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return is_won(position.piles[0], limit_in(position));
  }

  // A winning move must leave no term within the opponent's limit, so a winning take is always the
  // sum of the pile's smallest few terms.
  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const Pile size = position.piles[0];
    for (Pile take = 0; take < normal_play_size(size);) {
      take += smallest_term(normal_play_size(size) - take);
      if (take > limit_in(position)) return;
      if (!is_won(size - take, next_limit(take)) && !emit_part(emit, 0, size, size - take)) return;
    }
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return is_won(position)
               ? fibonacci_value(position.piles[0], limit_in(position), factor_, solver_options())
               : 0;
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return each_take(position.piles, limit_in(position), emit);
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    return try_each_move_to_value(*this, term, value, emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const std::string reason = Game::why_illegal(position, move);
    return reason.empty() ? why_over_take_limit(move, limit_in(position)) : reason;
  }

  [[nodiscard]] bool wins_by(const Position& /*position*/, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return !is_won(move[0].left, next_limit(move[0].take()));
  }

  [[nodiscard]] Pile limit_after(const Position& /*position*/, Move move) const override {
    return next_limit(move[0].take());
  }

  // Removes the smallest term until the position is lost. With the default opening limit, only the
  // largest term remains.
  void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> /*set*/) const override {
    while (normal_play_size(piles[0]) > 0 && is_won(Position{piles, limit, {}})) {
      piles[0] -= smallest_term(normal_play_size(piles[0]));
    }
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    pick_take(position.piles, limit_in(position), pick, out);
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    return {family::Fibonacci{factor_, limit_in(position),
                              [this](Pile stones) { return smallest_term(stones); }}};
  }

 private:
  [[nodiscard]] Pile next_limit(Pile take) const {
    return static_cast<Pile>(std::min(Uint128{factor_} * take, Uint128{kLargestPile}));
  }

  [[nodiscard]] Pile smallest_term(Pile stones) const {
    if (factor_ == 2) return smallest_zeckendorf_term(stones);
    return FibonacciTerms::of(factor_, solver_options().table_limit).smallest_term(stones);
  }

  template <class T>
  static Pile limit_in(const BasicPosition<T>& position) {
    return position.limit != 0 ? position.limit : std::max<Pile>(position.piles[0], 1) - 1;
  }

  // Returns the size of the equivalent pile in normal play.
  [[nodiscard]] Pile normal_play_size(Pile size) const {
    return misere() && size > 0 ? size - 1 : size;
  }

  [[nodiscard]] bool is_won(Pile size, Pile limit) const {
    if (size == 0 || limit == 0) return misere();
    return normal_play_size(size) > 0 && smallest_term(normal_play_size(size)) <= limit;
  }

  Pile factor_;
};

}  // namespace

GamePointer make_fibonacci(const GameRequest& request) {
  const Pile factor =
      request.argument ? parse_rule_number(*request.argument, "the K of fibonacci:K") : 2;
  return std::make_shared<Fibonacci>(factor, request);
}

}  // namespace nimsum
