// Nim: take any number from one pile. Linear in the number of piles.
#include "core/games/nim.h"

#include "core/games/factories.h"
#include "core/kernels/verdicts.h"
#include "core/model/wording.h"

namespace nimsum {
namespace {

class Nim final : public Solver<Nim> {
 public:
  Nim(Play play, Simd simd) : Solver("nim", play, {.abilities = {.digest = true}}), simd_(simd) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return kernels::nim(simd_, run, play(), out);
  }

  [[nodiscard]] bool list_by_kernel(const Run& run, std::size_t game, std::size_t most,
                                    MoveList& out) const override {
    return kernels::list_nim_moves(simd_, run, game, play(), most, out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return NimSum(play(), position.piles).wins();
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    each_nim_move(position.piles, play(), emit);
  }

  [[nodiscard]] Wide grundy(const Position& position) const override {
    return NimSum(play(), position.piles).sum();
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/,
                 std::span<const Pile> /*set*/) const override {
    balance_last_pile(piles, play());
  }

  [[nodiscard]] std::string rule_in_words(const Position& /*position*/) const override {
    return "On each turn, a player takes one or more stones from a single pile.";
  }

  [[nodiscard]] Working working(const Position& position, Move move) const override {
    return nim_working(position.piles, play(), move);
  }

 private:
  Simd simd_;
};

}  // namespace

Working nim_working(std::span<const Pile> piles, Play play, Move move) {
  const std::vector<Wide> values(piles.begin(), piles.end());
  Working working = working_as_nim(
      play, values, move.size() == 1 ? std::optional<std::size_t>(move[0].pile) : std::nullopt);
  working.method = joined({"Look at the sizes of the piles. ", working.method});
  working.numbers = joined({"Here the sizes are ", numbers_in_a_row(piles), ". ", working.numbers});
  return working;
}

GamePointer make_nim(const GameRequest& request) {
  return std::make_shared<Nim>(request.play, request.engine.simd);
}

}  // namespace nimsum
