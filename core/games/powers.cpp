// The subtraction game that takes 1, B, B^2, ... stones from one pile. If B is odd, every take is
// odd, so a pile's Grundy value is its parity. If B is even, every take is 1 or -1 modulo B+1. The
// value is then the parity of r = size % (B+1), except that r = B has the value 2.
#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/model/heap_rule.h"
#include "core/model/nim_sum.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

class Powers final : public Solver<Powers> {
 public:
  Powers(Pile base, const GameRequest& request)
      : Solver(str::format("subtract:powers:{}", base), request.play, {}, request.solver_options),
        period_(base % 2 == 0 ? base + 1 : 2) {
    for (Uint128 power = 1; power <= kLargestPile; power *= base)
      rule_.takes.push_back({static_cast<Pile>(power)});
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return sum_of(position.piles).wins();
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const NimSum sum = sum_of(position.piles);
    for (std::size_t i = 0; sum.wins() && i < position.piles.size(); ++i) {
      const Pile size = position.piles[i];
      if (!emit_moves_to_value(i, size, sum.losing_value(worth(size)), emit)) return;
    }
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    return emit_moves_to_value(0, term.piles[0], value, emit);
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    return sum_of(position.piles).sum();
  }

  [[nodiscard]] PeriodSearch find_period(const Position& /*extras*/,
                                         Pile /*last_heap*/) const override {
    return {.proven = true, .period = period_};
  }

  [[nodiscard]] std::string why_illegal(const Position& /*position*/, Move move) const override {
    return rule_.why_illegal(move);
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return rule_.each_move(position.piles, emit);
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    rule_.pick_move(position.piles, pick, out);
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    return {family::Powers{rule_.takes[1].amount}, [this](Pile size) { return worth(size); }};
  }

 private:
  template <class Emit>
  bool emit_moves_to_value(std::size_t pile, Pile size, Uint128 value, Emit& emit) const {
    return rule_.each_option(size, [&](Pile left, Pile /*split*/) {
      return worth(left) != value || emit_part(emit, pile, size, left);
    });
  }

  [[nodiscard]] Pile worth(Pile size) const {
    const Pile rest = size % period_;
    return period_ > 2 && rest == period_ - 1 ? 2 : rest % 2;
  }

  template <class T>
  [[nodiscard]] NimSum sum_of(std::span<const T> piles) const {
    NimSum sum(play());
    for (const Pile size : piles) sum.add(worth(size));
    return sum;
  }

  Pile period_;
  HeapRule rule_;
};

}  // namespace

GamePointer make_subtract_powers(const GameRequest& request) {
  constexpr std::string_view kPrefix = "powers:";
  const std::string_view set = request.argument.value_or("");
  if (!set.starts_with(kPrefix)) throw GameError("this game is written subtract:powers:B");
  const Pile base = parse_rule_number(set.substr(kPrefix.size()), "the B of subtract:powers:B");
  if (base == 1) return make_subtract({"1", request.play, request.solver_options});
  return std::make_shared<Powers>(base, request);
}

}  // namespace nimsum
