// Wythoff's game: shrink either of two piles, or both alike.
#include "core/games/wythoff.h"

#include "core/games/factories.h"
#include "core/kernels/verdicts.h"

namespace nimsum {
namespace {

class Wythoff final : public Solver<Wythoff> {
 public:
  Wythoff(Play play, Simd simd)
      : Solver("wythoff", play,
               {.inputs = {.record = "pile pile", .pile_count = 2},
                .rules = {.empty_piles_matter = true,
                          .several_piles = true,
                          .all_piles_alike = true}}),
        simd_(simd) {}

  bool vector_verdicts(const Run& run, Verdict* out) const {
    return kernels::wythoff(simd_, run, play(), out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return !wythoff_lost(position.piles[0], position.piles[1], play());
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    each_wythoff_move(position.piles, play(), emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return unless_one_or_all_alike(position, move);
  }

  [[nodiscard]] bool rebalance(std::span<Pile> piles, Pile /*limit*/) const override {
    pair_off(piles, play());
    return true;
  }

 private:
  Simd simd_;
};

}  // namespace

std::string unless_one_or_all_alike(const Position& position, Move move) {
  if (move.size() != 1 && move.size() != position.piles.size()) {
    return "a move takes from one pile or from all of them";
  }
  for (const Part& part : move) {
    if (part.take() != move[0].take()) return "a move on all piles takes the same from each";
  }
  return unless_takes_without_splitting(move);
}

GamePointer make_wythoff(const GameRequest& request) {
  return std::make_shared<Wythoff>(request.play, request.engine.simd);
}

}  // namespace nimsum
