// Nim: take any number of stones from one pile. Solved in time linear in the number of piles.
#include "core/games/nim.h"

#include "core/games/factories.h"
#include "core/kernels/verdicts.h"

namespace nimsum {
namespace {

class Nim final : public Solver<Nim> {
 public:
  explicit Nim(const GameRequest& request)
      : Solver("nim", request.play, {.capabilities = {.digest = true}}, request.solver_options) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return kernels::nim(solver_options().simd, run, play(), out);
  }

  [[nodiscard]] bool list_by_kernel(const Run& run, std::size_t game, std::size_t most,
                                    MoveList& out) const override {
    return kernels::list_nim_moves(solver_options().simd, run, game, play(), most, out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return NimSum(play(), position.piles).wins();
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    each_nim_move(position.piles, play(), emit);
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return NimSum(play(), position.piles).sum();
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/,
                 std::span<const Pile> /*set*/) const override {
    balance_last_pile(piles, play());
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Nim(), [](Pile size) { return size; }};
  }
};

}  // namespace

GamePointer make_nim(const GameRequest& request) { return std::make_shared<Nim>(request); }

}  // namespace nimsum
