// A variant of Wythoff's game in which the takes from the two piles may differ by up to K (the
// slack). Let t = K+1, and let r be the positive root of r^2 + (t-2)r = t. Fraenkel showed that the
// n-th lost pair is (a, a + tn) with a = floor(nr). In misere play it is (a, a + tn + 1) with a =
// floor(nr + 1/r). Below, a pair's "gap" is the difference between its piles.
#include <algorithm>
#include <array>
#include <bit>

#include "core/base/format.h"
#include "core/games/factories.h"
#include "core/games/wythoff.h"
#include "core/model/solver.h"
#include "core/search/grundy_values.h"

namespace nimsum {
namespace {

// Binary search for the largest number up to `most` that satisfies `passes`. The predicate must be
// true from 0 up to some number, and false above it.
template <class Test>
Pile last_passing(Pile most, Test passes) {
  Pile found = 0;
  for (Pile step = std::bit_floor(most); step > 0; step /= 2) {
    if (found + step <= most && passes(found + step)) found += step;
  }
  return found;
}

class SlackWythoff final : public Solver<SlackWythoff> {
 public:
  SlackWythoff(Pile slack, Play play, SolverOptions solver_options)
      : Solver(
            str::format("wythoff:{}", slack), play,
            {.inputs = {.record = "pile pile", .pile_count = 2},
             .rules = {.empty_piles_matter = true, .several_piles = true, .all_piles_alike = true}},
            std::move(solver_options)),
        slack_(slack),
        step_(Uint128{slack} + 1),
        least_gap_(play == Play::misere ? 1 : 0) {}

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return !is_lost(position.piles[0], position.piles[1]);
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    const std::array<Pile, 2> piles{position.piles[0], position.piles[1]};
    for (std::size_t i = 0; i < 2; ++i) {
      const std::optional<Pile> left = partner_below(piles.at(i), piles.at(1 - i));
      if (left && !emit_part(emit, i, piles.at(i), *left)) return;
    }
    for (const auto& [first, second] : lost_pairs_in_reach(piles[0], piles[1])) {
      const std::array<Part, 2> move{{{0, piles[0], first}, {1, piles[1], second}}};
      if (!emit(Move(move))) return;
    }
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    const auto [low, high] = std::ranges::minmax(position.piles);
    return low == 0 ? high : searched_value(*this, position, solver_options());
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    const Pile first = position.piles[0];
    const Pile second = position.piles[1];
    if (!Game::each_move(position, emit)) return false;
    for (Pile take = 1; take <= first; ++take) {
      for (Pile other = least_other_take(take); other <= most_other_take(take, second); ++other) {
        const std::array<Part, 2> move{{{0, first, first - take}, {1, second, second - other}}};
        if (!emit(move)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    return each_pair_move_to_value(*this, term, value, emit);
  }

  [[nodiscard]] std::string why_illegal(const Position& /*position*/, Move move) const override {
    if (std::string reason = why_not_unsplit_take(move); !reason.empty()) return reason;
    const Pile difference =
        std::max(move[0].take(), move.back().take()) - std::min(move[0].take(), move.back().take());
    return difference <= slack_
               ? ""
               : str::format("the two takes may differ by {}, not by {}", slack_, difference);
  }

  [[nodiscard]] bool make_lost_unbiased(std::span<Pile> piles, Pile /*limit*/) const override {
    piles[1] = partner_below(kLargestPile, piles[0]).value_or(piles[1]);
    return true;
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    const Pile first = position.piles[0];
    const Pile second = position.piles[1];
    if (first == 0 || second == 0 || pick(2) < 2) return Game::pick_move(position, pick, out);
    const Pile take = 1 + pick(most_other_take(second, first) - 1);
    const Pile least = least_other_take(take);
    out.push_back({0, first, first - take});
    out.push_back({1, second, second - least - pick(most_other_take(take, second) - least)});
  }

  [[nodiscard]] Description describe(const Position& /*position*/) const override {
    const auto lost_pair = [this](Pile gap) {
      const Pile low =
          last_passing(kLargestPile - gap, [&](Pile size) { return within_lost_pair(size, gap); });
      return within_lost_pair(Uint128{low} + 1, gap) ? std::nullopt : std::optional(low);
    };
    return {family::SlackWythoff{slack_, lost_pair}};
  }

 private:
  // The smallest and largest amounts that may be taken from one pile, of `size` stones, when `take`
  // is taken from the other.
  [[nodiscard]] Pile least_other_take(Pile take) const { return take > slack_ ? take - slack_ : 1; }
  [[nodiscard]] Pile most_other_take(Pile take, Pile size) const {
    return static_cast<Pile>(std::min<Uint128>(Uint128{take} + slack_, size));
  }

  // Returns whether `low` is at most the smaller pile of the lost pair with this gap. The test uses
  // r's quadratic equation, so it needs no square root. `low + gap` must be at most 2^64, which
  // rules out overflow.
  [[nodiscard]] bool within_lost_pair(Uint128 low, Pile gap) const {
    if (low == 0 || gap == least_gap_) return low == 0;
    if (!misere()) return low * (low + gap) <= gap * (2 * low + gap) / step_;
    const Uint128 less = low - 1;
    return less * (less + gap) <= ((gap - 2) * (2 * less + gap) + 4 * (gap / step_)) / step_;
  }

  [[nodiscard]] bool is_lost(Pile first, Pile second) const {
    const Pile low = std::min(first, second);
    const Pile gap = std::max(first, second) - low;
    return gap % step_ == least_gap_ && within_lost_pair(low, gap) &&
           !within_lost_pair(Uint128{low} + 1, gap);
  }

  // Returns the largest gap of a lost pair that is at most `most` and satisfies `passes`, or
  // nullopt if `most` is below every gap. If a gap satisfies `passes`, all smaller gaps must too.
  template <class Test>
  [[nodiscard]] std::optional<Pile> widest_gap(Pile most, Test passes) const {
    if (most < least_gap_) return std::nullopt;
    const auto gap = [this](Pile index) { return static_cast<Pile>(index * step_ + least_gap_); };
    return gap(last_passing(static_cast<Pile>((most - least_gap_) / step_),
                            [&](Pile index) { return passes(gap(index)); }));
  }

  // Returns the size that forms a lost pair with `other`, or nullopt if it is not below `size`.
  // Every size belongs to exactly one lost pair, as either its larger or its smaller pile.
  [[nodiscard]] std::optional<Pile> partner_below(Pile size, Pile other) const {
    const auto down = widest_gap(
        other, [&](Pile gap) { return !within_lost_pair(Uint128{other} - gap + 1, gap); });
    if (down && other - *down < size && is_lost(other - *down, other)) return other - *down;
    if (size <= other) return std::nullopt;
    const auto up = widest_gap(
        size - 1 - other, [&](Pile gap) { return !within_lost_pair(Uint128{other} + 1, gap); });
    return up && is_lost(other, other + *up) ? std::optional(other + *up) : std::nullopt;
  }

  // Returns the lost pairs that a move on both piles can reach, ordered by ascending take. Such a
  // move changes the gap by at most K.
  [[nodiscard]] std::vector<std::pair<Pile, Pile>> lost_pairs_in_reach(Pile first,
                                                                       Pile second) const {
    std::vector<std::pair<Pile, Pile>> pairs;
    for (const bool swapped : {false, true}) {
      const Pile low = swapped ? second : first;
      const Pile high = swapped ? first : second;
      const Int128 widest = std::min(Int128{high} - low + slack_, Int128{high} - 1);
      if (low == 0 || widest < least_gap_) continue;
      const auto step = static_cast<Int128>(step_);
      const Int128 narrowest = std::max<Int128>(Int128{high} - low - slack_, swapped ? 1 : 0);
      for (Int128 next = widest - (widest - least_gap_) % step; next >= narrowest; next -= step) {
        const auto gap = static_cast<Pile>(next);
        const Pile left = last_passing(std::min(low, high - gap) - 1,
                                       [&](Pile size) { return within_lost_pair(size, gap); });
        if (is_lost(left, left + gap))
          pairs.emplace_back(left + (swapped ? gap : 0), left + (swapped ? 0 : gap));
      }
    }
    std::ranges::sort(pairs, std::greater());
    return pairs;
  }

  Pile slack_;
  Uint128 step_;
  Pile least_gap_;
};

}  // namespace

GamePointer make_slack_wythoff(const GameRequest& request) {
  if (request.argument == "0") return make_wythoff(request);
  return std::make_shared<SlackWythoff>(
      parse_rule_number(request.argument.value_or(""), "the K of wythoff:K, unless it is 0,"),
      request.play, request.solver_options);
}

}  // namespace nimsum
