// Fibonacci Nim: take 1 to `limit` from the one pile, after which the limit is twice the take.
// Won when the smallest Zeckendorf term of the pile may be taken. Misere play is normal play on
// one stone fewer.
#include <algorithm>
#include <cassert>

#include "core/games/factories.h"
#include "core/kernels/verdicts.h"
#include "core/model/fibonacci_numbers.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

Pile smallest_term(Pile stones) {
  assert(stones >= 1);
  const auto* term = std::upper_bound(kFibonacci.begin(), kFibonacci.end(), stones) - 1;
  for (; stones != *term; --term) stones -= stones > *term ? *term : 0;
  return stones;
}

class Fibonacci final : public Solver<Fibonacci> {
 public:
  Fibonacci(Play play, Simd simd)
      : Solver("fibonacci", play, {.record = "pile", .pile_count = 1, .limit = Need::optional}),
        simd_(simd) {}

  bool vector_verdicts(const Run& run, Verdict* out) const {
    return kernels::fibonacci(simd_, run, play(), out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return is_won(position.piles[0], limit_in(position));
  }

  // What a winning move leaves has no term within twice the take, so the take is the sum of the
  // lowest few terms.
  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const Pile size = position.piles[0];
    for (Pile take = 0; take < contested(size);) {
      take += smallest_term(contested(size) - take);
      if (take > limit_in(position)) return;
      if (!is_won(size - take, doubled(take)) && !emit_part(emit, 0, size, size - take)) return;
    }
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const std::string reason = Game::why_illegal(position, move);
    return reason.empty() ? unless_takes_at_most(move, limit_in(position)) : reason;
  }

  [[nodiscard]] bool wins_by(const Position& /*position*/, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return !is_won(move[0].left, doubled(move[0].take()));
  }

  [[nodiscard]] Pile limit_after(const Position& /*position*/, Move move) const override {
    return doubled(move[0].take());
  }

  // Drops the terms that could be taken. At the opening, that leaves the largest.
  void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> /*set*/) const override {
    while (contested(piles[0]) > 0 && is_won(Position{piles, limit, {}})) {
      piles[0] -= smallest_term(contested(piles[0]));
    }
  }

 private:
  static Pile doubled(Pile take) { return take > kLargestPile / 2 ? kLargestPile : 2 * take; }

  template <class T>
  static Pile limit_in(const BasicPosition<T>& position) {
    return position.limit != 0 ? position.limit : std::max<Pile>(position.piles[0], 1) - 1;
  }

  [[nodiscard]] Pile contested(Pile size) const { return misere() && size > 0 ? size - 1 : size; }

  [[nodiscard]] bool is_won(Pile size, Pile limit) const {
    if (size == 0 || limit == 0) return misere();
    return contested(size) > 0 && smallest_term(contested(size)) <= limit;
  }

  Simd simd_;
};

}  // namespace

GamePointer make_fibonacci(const GameRequest& request) {
  return std::make_shared<Fibonacci>(request.play, request.engine.simd);
}

}  // namespace nimsum
