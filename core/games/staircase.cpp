// Staircase Nim: move any number of stones one stair down. In both normal and misere play it is
// equivalent to Nim on the odd stairs, because stones moved onto an odd stair can immediately be
// moved off it again.
#include "core/games/factories.h"
#include "core/kernels/verdicts.h"
#include "core/model/nim_sum.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

class Staircase final : public Solver<Staircase> {
 public:
  Staircase(bool floor, const GameRequest& request)
      : Solver(floor ? "staircase:floor" : "staircase", request.play,
               {.rules = {.order_matters = true, .empty_piles_matter = true, .shifts = true}},
               request.solver_options),
        lowest_(floor ? 1 : 0) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return kernels::staircase(solver_options().simd, run, play(), lowest_ == 1, out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return sum_of(position.piles).wins();
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const std::span<const T> piles = position.piles;
    const NimSum total = sum_of(piles);
    for (std::size_t i = lowest_; i < piles.size(); ++i) {
      const Pile take = winning_take(piles, total, i);
      if (take != 0 && !emit_part(emit, i, piles[i], piles[i] - take)) return;
    }
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return sum_of(position.piles).sum();
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    if (move[0].pile < lowest_) return "the floor has no moves";
    return Game::why_illegal(position, move);
  }

  [[nodiscard]] bool wins_by(const Position& position, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return move[0].take() == winning_take(position.piles, sum_of(position.piles), move[0].pile);
  }

  void after(const Position& position, Move move, std::vector<Uint128>& out) const override {
    Game::after(position, move, out);
    if (move[0].pile > 0) out[move[0].pile - 1] += move[0].take();
  }

  // The move must start from the highest stair that differs from `target`.
  [[nodiscard]] bool move_to(const Position& position, std::span<const Uint128> target,
                             std::vector<Part>& out) const override {
    const std::span<const Pile> piles = position.piles;
    if (target.size() != piles.size()) return false;
    auto stair = static_cast<std::uint32_t>(piles.size());
    while (stair > 0 && target[stair - 1] == piles[stair - 1]) --stair;
    if (stair-- == 0 || target[stair] > piles[stair]) return false;
    out.assign(1, {stair, piles[stair], static_cast<Pile>(target[stair])});
    std::vector<Uint128> reached;
    after(position, out, reached);
    return std::equal(reached.begin(), reached.end(), target.begin());
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/,
                 std::span<const Pile> /*set*/) const override {
    if (piles.size() <= lowest_) return;
    piles[lowest_] = sum_of(std::span<const Pile>(piles)).losing_value(piles[lowest_]);
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return each_take(position.piles, kLargestPile, emit, lowest_);
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    pick_take(position.piles, kLargestPile, pick, out, lowest_);
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Staircase{lowest_}};
  }

 private:
  template <class T>
  [[nodiscard]] NimSum sum_of(std::span<const T> piles) const {
    NimSum total(play());
    for (std::size_t i = lowest_; i < piles.size(); i += 2) total.add(piles[i]);
    return total;
  }

  // Returns the winning take from `stair`, or 0 if there is none. A move from an odd stair lowers
  // that stair's value, and a move from an even stair raises the value of the stair below.
  template <class T>
  [[nodiscard]] Pile winning_take(std::span<const T> piles, const NimSum& total,
                                  std::size_t stair) const {
    const bool odd = (stair - lowest_) % 2 == 0;
    const Pile value = piles[odd ? stair : stair - 1];
    const Pile target = total.losing_value(value);
    if (odd) return target < value ? value - target : 0;
    return target > value && target - value <= piles[stair] ? target - value : 0;
  }

  std::size_t lowest_;  // the index of the pile that is stair 1
};

}  // namespace

GamePointer make_staircase(const GameRequest& request) {
  if (request.argument && *request.argument != "floor") {
    throw GameError("the staircase games are staircase and staircase:floor");
  }
  return std::make_shared<Staircase>(request.argument.has_value(), request);
}

}  // namespace nimsum
