// The Game for any HeapRule.
#pragma once

#include <string>
#include <utility>

#include "core/games/factories.h"
#include "core/games/heap_sum.h"
#include "core/model/solver.h"

namespace nimsum {

// `Sums` finds the HeapSum of a position: `of(set)` gives a pointer to it, plain or shared.
template <class Sums>
class HeapGame final : public Solver<HeapGame<Sums>> {
 public:
  template <class... Arguments>
  HeapGame(std::string spec, Play play, Traits traits, Arguments&&... arguments)
      : Solver<HeapGame>(std::move(spec), play, traits),
        sums_(std::forward<Arguments>(arguments)...) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    const auto sum = sums_.of(position.set);
    return this->misere() ? sum->wins(widened(position.piles)) : sum->grundy(position.piles) != 0;
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    sums_.of(position.set)->each_winning_move(widened(position.piles), std::ref(emit));
  }

  [[nodiscard]] Wide count_moves(const Position& position) const override {
    return sums_.of(position.set)->count_moves(position.piles);
  }

  [[nodiscard]] Wide grundy(const Position& position) const override {
    if (this->misere()) return Game::grundy(position);
    return sums_.of(position.set)->grundy(position.piles);
  }

  [[nodiscard]] PeriodSearch find_period(Pile last_heap) const override {
    const auto sum = sums_.of({});
    if (sum->rule().series != Series::none) return Game::find_period(last_heap);
    return sum->table().find_period(last_heap);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return sums_.of(position.set)->rule().why_illegal(move);
  }

  [[nodiscard]] bool wins_by(const Position& position, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return sums_.of(position.set)->wins_by(position.piles, move[0]);
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/, std::span<const Pile> set) const override {
    sums_.of(set)->make_lost(piles);
  }

 private:
  Sums sums_;
};

// A game whose rule is the same in every position.
GamePointer make_heap_game(std::string spec, HeapRule rule, const GameRequest& request);

}  // namespace nimsum
