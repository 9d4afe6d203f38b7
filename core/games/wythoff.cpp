// Wythoff's game: take any amount from one of two piles, or the same amount from both.
#include "core/games/wythoff.h"

#include "core/games/factories.h"
#include "core/kernels/verdicts.h"
#include "core/search/grundy_values.h"

namespace nimsum {
namespace {

class Wythoff final : public Solver<Wythoff> {
 public:
  Wythoff(Play play, SolverOptions solver_options)
      : Solver(
            "wythoff", play,
            {.inputs = {.record = "pile pile", .pile_count = 2},
             .rules = {.empty_piles_matter = true, .several_piles = true, .all_piles_alike = true}},
            std::move(solver_options)) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return kernels::wythoff(solver_options().simd, run, play(), out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return !wythoff_lost(position.piles[0], position.piles[1], play());
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    each_wythoff_move(position.piles, play(), emit);
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return is_won(position) ? wythoff_value(position.piles[0], position.piles[1], solver_options())
                            : 0;
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return Game::each_move(position, emit) && each_take_alike(position.piles, emit);
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    return each_pair_move_to_value(*this, term, value, emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return why_not_one_or_all_alike(position, move);
  }

  [[nodiscard]] bool make_lost_unbiased(std::span<Pile> piles, Pile /*limit*/) const override {
    make_wythoff_pair_lost(piles, play());
    return true;
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    pick_one_or_all_alike(position.piles, pick, out);
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Wythoff()};
  }
};

}  // namespace

bool each_take_alike(std::span<const Pile> piles, const MoveSink& emit) {
  for (Pile take = 0, most = piles.size() < 2 ? 0 : std::ranges::min(piles); take < most;) {
    if (!emit_take_from_all(emit, piles, ++take)) return false;
  }
  return true;
}

// If both piles have stones, this tries every move. Computing an option's value needs a search, so
// the search limit also bounds the number of moves tried.
bool each_pair_move_to_value(const Game& game, const Position& pair, Uint128 value,
                             const MoveSink& emit) {
  if (std::ranges::min(pair.piles) > 0) return try_each_move_to_value(game, pair, value, emit);
  const std::size_t pile = pair.piles[0] > 0 ? 0 : 1;
  const Pile size = pair.piles[pile];
  return value >= size || emit_part(emit, pile, size, static_cast<Pile>(value));
}

void pick_one_or_all_alike(std::span<const Pile> piles, const Pick& pick, std::vector<Part>& out) {
  const Pile most = piles.size() < 2 ? 0 : std::ranges::min(piles);
  if (most == 0 || pick(piles.size()) < piles.size())
    return pick_take(piles, kLargestPile, pick, out);
  const Pile take = 1 + pick(most - 1);
  for (std::uint32_t i = 0; i < piles.size(); ++i) out.push_back({i, piles[i], piles[i] - take});
}

std::string why_not_one_or_all_alike(const Position& position, Move move) {
  if (move.size() != 1 && move.size() != position.piles.size()) {
    return "a move takes from one pile or from all of them";
  }
  for (const Part& part : move) {
    if (part.take() != move[0].take()) return "a move on all piles takes the same from each";
  }
  return why_not_unsplit_take(move);
}

GamePointer make_wythoff(const GameRequest& request) {
  return std::make_shared<Wythoff>(request.play, request.solver_options);
}

}  // namespace nimsum
