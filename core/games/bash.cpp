// Bash's game: take 1 to M stones from one pile. A pile acts as a Nim pile of its size modulo M+1,
// in both normal and misere play.

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/kernels/verdicts.h"
#include "core/model/nim_sum.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

// Returns a pile's Grundy value. `most + 1` cannot overflow, since it is used only if size > most.
Pile worth(Pile size, Pile most) { return size <= most ? size : size % (most + 1); }

// Returns the take that leaves a pile with Grundy value `value`, or 0 if there is none. A take can
// also raise the value, by wrapping around the modulus.
Pile take_that_leaves(Uint128 value, Pile size, Pile most) {
  if (value > most) return 0;
  const Pile now = worth(size, most);
  const Pile take = now - static_cast<Pile>(value) + (value > now ? most + 1 : 0);
  return take <= size ? take : 0;
}

class Bash final : public Solver<Bash> {
 public:
  Bash(std::string spec, GameTraits traits, Pile most, const GameRequest& request)
      : Solver(std::move(spec), request.play, std::move(traits), request.solver_options),
        most_(most) {}

  [[nodiscard]] bool solve_by_kernel(const Run& run, RunResults out) const {
    return kernels::one_pile_bash(solver_options().simd, run, play(), most_, out) ||
           kernels::bash(solver_options().simd, run, play(), most_, out);
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return sum_of(position).wins();
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const Pile most = most_in(position);
    const NimSum total = sum_of(position);
    for (std::size_t i = 0; i < position.piles.size(); ++i) {
      const Pile size = position.piles[i];
      const Pile take = take_that_leaves(total.losing_value(worth(size, most)), size, most);
      if (take != 0 && !emit_part(emit, i, size, size - take)) return;
    }
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    const Pile size = term.piles[0];
    const Pile take = take_that_leaves(value, size, most_in(term));
    return take == 0 || emit_part(emit, 0, size, size - take);
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return sum_of(position).sum();
  }

  [[nodiscard]] PeriodSearch find_period(const Position& extras,
                                         Pile /*last_heap*/) const override {
    return {.proven = true, .period = Uint128{most_in(extras)} + 1};
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    const std::string reason = Game::why_illegal(position, move);
    return reason.empty() ? why_over_take_limit(move, most_in(position)) : reason;
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return each_take(position.piles, most_in(position), emit);
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    pick_take(position.piles, most_in(position), pick, out);
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    const Pile most = most_in(position);
    return {family::Bash{most}, [most](Pile size) { return worth(size, most); }};
  }

 private:
  template <class T>
  [[nodiscard]] Pile most_in(const BasicPosition<T>& position) const {
    return most_ != 0 ? most_ : position.limit;
  }

  template <class T>
  [[nodiscard]] NimSum sum_of(const BasicPosition<T>& position) const {
    NimSum total(play());
    for (const Pile size : position.piles) total.add(worth(size, most_in(position)));
    return total;
  }

  Pile most_;  // M, or 0 if each position supplies M as its limit
};

}  // namespace

GamePointer make_bash(const GameRequest& request) {
  if (!request.argument) {
    const GameTraits traits{.inputs = {.record = "pile limit", .limit = Need::always}};
    return std::make_shared<Bash>("bash", traits, 0, request);
  }
  const Pile most = parse_rule_number(*request.argument, "the M of bash:M");
  return std::make_shared<Bash>(str::format("bash:{}", most), GameTraits(), most, request);
}

}  // namespace nimsum
