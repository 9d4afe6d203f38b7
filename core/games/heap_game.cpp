#include "core/games/heap_game.h"

#include <algorithm>
#include <atomic>
#include <bit>

#include "core/games/heap_sum.h"
#include "core/games/range_sum.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

// The HeapSum that this thread used last. The next position usually needs the same one.
struct LastSum {
  std::uint64_t game = 0;
  std::vector<Pile> set;
  std::shared_ptr<const HeapSum> sum;
};

// Returns a RangeSum if the set is a contiguous range of amounts, and nullopt otherwise. The set
// may be unsorted and contain duplicates.
std::optional<RangeSum> range_of(std::span<const Pile> set, Play play) {
  constexpr Pile kWidestMasked = 63;
  if (set.empty()) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(set);
  if (most - least >= set.size()) return std::nullopt;
  std::uint64_t present = 0;
  for (const Pile amount : set) present |= Pile{1} << std::min(amount - least, kWidestMasked);
  const std::size_t distinct = most - least <= kWidestMasked
                                   ? std::popcount(present)
                                   : sorted_set({set.begin(), set.end()}).size();
  return distinct == most - least + 1 ? std::optional(RangeSum(least, most, play)) : std::nullopt;
}

bool is_one_range(const HeapRule& rule) {
  return rule.takes.size() == 1 && rule.series == Series::none && rule.only_subtracts();
}

// A subtraction or octal game. It forwards each query to a RangeSum or a HeapSum.
class HeapGame final : public Solver<HeapGame> {
  // Calls `ask` with a RangeSum if the allowed takes form one range, and otherwise with a HeapSum.
  template <class Ask>
  auto with_sum(std::span<const Pile> set, Ask ask) const {  // NOLINT(modernize-use-nodiscard)
    const std::optional<RangeSum> range = range_in(set);
    return range ? ask(*range) : ask(*sum_for(set));
  }

 public:
  HeapGame(std::string spec, GameTraits traits, std::optional<HeapRule> rule,
           const GameRequest& request)
      : Solver(std::move(spec), request.play, std::move(traits), request.solver_options),
        rule_(std::move(rule)) {
    if (rule_ && is_one_range(*rule_))
      range_.emplace(rule_->takes[0].amount, rule_->takes[0].last(), play());
  }

  template <class T>
  [[nodiscard]] bool is_won(const BasicPosition<T>& position) const {
    return with_sum(position.set, [&](const auto& sum) {
      return misere() ? sum.wins(widened(position.piles)) : sum.grundy(position.piles) != 0;
    });
  }

  template <class T, class Emit>
  void each_winning_move(const BasicPosition<T>& position, Emit emit) const {
    with_sum(position.set, [&](const auto& sum) {
      sum.each_winning_move(widened(position.piles), std::ref(emit));
    });
  }

  [[nodiscard]] Uint128 count_moves(const Position& position) const override {
    return with_sum(position.set, [&](const auto& sum) { return sum.count_moves(position.piles); });
  }

  [[nodiscard]] Uint128 grundy(const Position& position) const override {
    if (misere()) return Game::grundy(position);
    return with_sum(position.set,
                    [&](const auto& sum) { return Uint128{sum.grundy(position.piles)}; });
  }

  [[nodiscard]] PeriodSearch find_period(const Position& extras, Pile last_heap) const override {
    if (rule_ && rule_->series != Series::none) return Game::find_period(extras, last_heap);
    return with_sum(extras.set, [&](const auto& sum) { return sum.find_period(last_heap); });
  }

  [[nodiscard]] bool each_move_to_value(const Position& term, Uint128 value,
                                        const MoveSink& emit) const override {
    return with_sum(term.set, [&](const auto& sum) {
      return sum.each_move_to_value(term.piles[0], value, emit);
    });
  }

  [[nodiscard]] Uint128 count_moves_to_value(const Position& term, Uint128 value) const override {
    return with_sum(
        term.set, [&](const auto& sum) { return sum.count_moves_to_value(term.piles[0], value); });
  }

  [[nodiscard]] std::string why_illegal(const Position& position, Move move) const override {
    return with_sum(position.set, [&](const auto& sum) { return sum.rule().why_illegal(move); });
  }

  [[nodiscard]] bool wins_by(const Position& position, Move move,
                             std::vector<Pile>& /*scratch*/) const override {
    return with_sum(position.set,
                    [&](const auto& sum) { return sum.wins_by(position.piles, move[0]); });
  }

  void make_lost(std::span<Pile> piles, Pile /*limit*/, std::span<const Pile> set) const override {
    with_sum(set, [&](const auto& sum) { sum.make_lost(piles); });
  }

  [[nodiscard]] bool each_move(const Position& position, const MoveSink& emit) const override {
    return with_sum(position.set,
                    [&](const auto& sum) { return sum.rule().each_move(position.piles, emit); });
  }

  void pick_move(const Position& position, const Pick& pick,
                 std::vector<Part>& out) const override {
    with_sum(position.set,
             [&](const auto& sum) { sum.rule().pick_move(position.piles, pick, out); });
  }

  [[nodiscard]] Description describe(const Position& position) const override {
    if (const std::optional<RangeSum> range = range_in(position.set)) return range->describe();
    const std::shared_ptr<const HeapSum> heaps = sum_for(position.set);
    Description description{family::Tabulated{heaps}};
    if (!misere() || heaps->rule().only_subtracts())
      description.heap_value = [heaps](Pile size) { return heaps->values().covering(size)[size]; };
    return description;
  }

 private:
  [[nodiscard]] std::optional<RangeSum> range_in(std::span<const Pile> set) const {
    return rule_ ? range_ : range_of(set, play());
  }

  // Returns the HeapSum for `set`. The reference is valid until this thread next calls `sum_for` on
  // any HeapGame.
  [[nodiscard]] const std::shared_ptr<const HeapSum>& sum_for(std::span<const Pile> set) const {
    thread_local LastSum last;
    if (last.game != serial_ || !std::ranges::equal(last.set, set)) look_up(set, last);
    return last.sum;
  }

  void look_up(std::span<const Pile> set, LastSum& last) const {
    last.game = 0;
    last.sum.reset();
    last.set.assign(set.begin(), set.end());
    const std::vector<Pile> members = sorted_set(last.set);
    std::string key = misere() ? "misere " : "";
    key.append(name()).append(" ").append(reinterpret_cast<const char*>(members.data()),
                                          members.size() * sizeof(Pile));
    last.sum = std::static_pointer_cast<const HeapSum>(
        solver_options().cache->find(key, solver_options().cache_bytes(), [&] {
          return std::make_shared<HeapSum>(rule_ ? *rule_ : HeapRule::subtraction(members), play(),
                                           solver_options());
        }));
    last.game = serial_;
  }

  static inline std::atomic<std::uint64_t> games_made = 0;

  std::optional<HeapRule> rule_;  // empty if each position supplies its own set
  std::optional<RangeSum> range_;
  // Identifies this game in LastSum. Its address would not do, since addresses are reused.
  std::uint64_t serial_ = ++games_made;
};

}  // namespace

GamePointer make_heap_game(std::string spec, HeapRule rule, const GameRequest& request) {
  const GameTraits traits{.capabilities = {.direct_moves = is_one_range(rule)},
                          .rules = {.splits = rule.splits()}};
  return std::make_shared<HeapGame>(std::move(spec), traits, std::move(rule), request);
}

GamePointer make_game_of_sets(std::string spec, const GameRequest& request) {
  const GameTraits traits{.inputs = {.record = "pile set_size set", .set = Need::always},
                          .capabilities = {.direct_moves = false}};
  return std::make_shared<HeapGame>(std::move(spec), traits, std::nullopt, request);
}

}  // namespace nimsum
