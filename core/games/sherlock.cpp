// Sherlock's game: as in Nim, but a move may instead take the same amount from every pile. With two
// piles this is Wythoff's game. The verdict is the same as Nim's if a pile is empty or the number
// of piles is odd. Positions of 4, 6, ... non-empty piles need a search.
#include <algorithm>
#include <array>

#include "core/games/factories.h"
#include "core/games/nim.h"
#include "core/games/wythoff.h"
#include "core/kernels/verdicts.h"
#include "core/search/grundy_values.h"
#include "core/search/sherlock_search.h"

namespace nimsum {
namespace {

template <class T>
bool needs_search(std::span<const T> piles) {
  return piles.size() % 2 == 0 && piles.size() > 2 &&
         std::find(piles.begin(), piles.end(), 0) == piles.end();
}

template <class T>
NimSum sum_after_taking(std::span<const T> piles, Pile take, Play play) {
  NimSum total(play);
  for (const Pile size : piles) total.add(size - take);
  return total;
}

// Returns the amount to take from every pile so that their XOR becomes 0, or a number above `most`
// if there is none up to `most`. The number of piles must be odd. Setting a bit of the take flips
// that bit in every pile, and so in the XOR, without changing lower bits. Each bit of the take is
// therefore forced, from the lowest up.
template <class T>
Pile take_that_zeroes_the_sum(std::span<const T> piles, Pile most) {
  Pile take = 0;
  while (take <= most) {
    const Pile sum = sum_after_taking(piles, take, Play::normal).sum();
    if (sum == 0) break;
    take |= sum & -sum;
  }
  return take;
}

// Returns whether every game has an odd number of piles. Such games have the same verdict and first
// winning move as in Nim.
bool all_have_odd_counts(const Run& run) {
  if (run.regular()) return run.first.count % 2 == 1;
  std::uint32_t all = 1;
  for (const Extent& extent : std::span(run.extents, run.games)) all &= extent.count;
  return all == 1;
}

class Sherlock final : public Solver<Sherlock> {
 public:
  Sherlock(Play play, const SolverOptions& solver_options)
      : Solver(
            "sherlock", play,
            {.rules = {.empty_piles_matter = true, .several_piles = true, .all_piles_alike = true}},
            solver_options),
        search_(play, solver_options.search_limit) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    if (run.regular() && run.first.count == 2)
      return kernels::wythoff(solver_options().simd, run, play(), out);
    if (!kernels::nim(solver_options().simd, run, play(), out)) return false;
    if (all_have_odd_counts(run)) return true;
    for_each_position(run, [this, out](std::size_t game, const auto& position) {
      if (position.piles.size() % 2 == 1) return;
      if (out.moves != nullptr) {
        out.moves->unsolved.push_back(game);
      } else {
        out.verdicts[game] = verdict_of(this->is_won(position));
      }
    });
    return true;
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    const std::span<const T> piles = position.piles;
    if (piles.size() == 2) return !wythoff_lost(piles[0], piles[1], play());
    if (needs_search(piles)) return search_.wins(widened(piles));
    return NimSum(play(), piles).wins();
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const std::span<const T> piles = position.piles;
    if (piles.size() == 2) return each_wythoff_move(piles, play(), emit);
    if (needs_search(piles)) return search_.each_winning_move(widened(piles), std::ref(emit));
    if (each_nim_move(piles, play(), emit) && piles.size() > 1) each_take_from_all(piles, emit);
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    const std::span<const Pile> piles = position.piles;
    if (piles.size() < 2 || std::ranges::min(piles) == 0) return NimSum(play(), piles).sum();
    if (piles.size() > 2) return searched_value(*this, position, solver_options());
    return is_won(position) ? wythoff_value(piles[0], piles[1], solver_options()) : 0;
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return Game::each_move(position, emit) && each_take_alike(position.piles, emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return why_not_one_or_all_alike(position, move);
  }

  [[nodiscard]] bool wins_by(const Position& position, Move move,
                             std::vector<Pile>& scratch) const override {
    if (needs_search(position.piles)) return search_.wins_by(position.piles, move);
    return Game::wins_by(position, move, scratch);
  }

  void make_lost(std::span<Pile> piles, Pile limit, std::span<const Pile> set) const override {
    if (piles.size() % 2 == 0) return Game::make_lost(piles, limit, set);
    balance_last_pile(piles, play());
  }

  [[nodiscard]] bool make_lost_unbiased(std::span<Pile> piles, Pile /*limit*/) const override {
    if (piles.size() == 2) make_wythoff_pair_lost(piles, play());
    return piles.size() == 2;
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    pick_one_or_all_alike(position.piles, pick, out);
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    return {family::Sherlock{needs_search(position.piles)}};
  }

 private:
  // Emits the winning moves that take from all piles. Besides the take that zeroes the XOR, the two
  // largest takes may win in misere play, by leaving no pile above 1.
  template <class T, class Emit>
  void each_take_from_all(std::span<const T> piles, Emit& emit) const {
    const Pile most = *std::min_element(piles.begin(), piles.end());
    if (most == 0) return;
    std::array<Pile, 3> takes{take_that_zeroes_the_sum(piles, most), most - 1, most};
    std::sort(takes.begin(), takes.end());
    Pile tried = 0;
    for (const Pile take : takes) {
      if (take == tried || take > most) continue;
      tried = take;
      if (sum_after_taking(piles, take, play()).wins()) continue;
      if (!emit_take_from_all(emit, piles, take)) return;
    }
  }

  SherlockSearch search_;
};

}  // namespace

GamePointer make_sherlock(const GameRequest& request) {
  return std::make_shared<Sherlock>(request.play, request.solver_options);
}

}  // namespace nimsum
