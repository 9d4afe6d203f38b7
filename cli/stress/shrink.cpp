#include "cli/stress/shrink.h"

#include <bit>
#include <numeric>

namespace nimsum {
namespace {

// The budget is counted in runs of the program. A run that times out, or that has a long input, is
// charged as several runs.
constexpr std::uint64_t kBudget = 800;
constexpr std::uint64_t kCostOfTimeout = 100;
constexpr std::uint64_t kNumbersPerRun = 20'000;

// Returns the size that shrinking minimizes, compared lexicographically: the number of games, the
// number of piles and set members, the sum of the piles, and the sum of the limits and sets.
std::array<Uint128, 4> measure(const TestInput& games) {
  std::array<Uint128, 4> size{games.size()};
  for (const OwnedPosition& game : games) {
    size[1] += game.piles.size() + game.set.size();
    size[2] = std::accumulate(game.piles.begin(), game.piles.end(), size[2]);
    size[3] = std::accumulate(game.set.begin(), game.set.end(), size[3] + game.limit);
  }
  return size;
}

template <class T>
std::vector<T> without(std::vector<T> items, std::size_t begin, std::size_t count) {
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(begin);
  items.erase(first, first + static_cast<std::ptrdiff_t>(std::min(count, items.size() - begin)));
  return items;
}

// A greedy search that keeps each change that makes the input smaller while the program still
// fails.
class Shrinker {
 public:
  Shrinker(Counterexample found, const RoundsPlan& plan, Trials& trials, Console& console)
      : best_(std::move(found)),
        plan_(plan),
        recipe_(plan.recipe),
        trials_(trials),
        console_(console) {}

  Counterexample run() {
    for (std::array<Uint128, 4> before{}; before != measure(best_.games) && has_budget();) {
      before = measure(best_.games);
      drop_games();
      for (game_ = 0; game_ < best_.games.size(); ++game_) drop_piles();
      if (best_.games.size() == 1) search_smaller_games();
      lower_all_piles();
      for (game_ = 0; game_ < best_.games.size(); ++game_) lower_numbers();
    }
    sort_piles();
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool has_budget() const { return spent_ < kBudget; }
  [[nodiscard]] const OwnedPosition& game() const { return best_.games[game_]; }

  [[nodiscard]] bool are_allowed(const TestInput& games) const {
    return std::ranges::all_of(
        games, [this](const OwnedPosition& each) { return recipe_.allows(each.position()); });
  }

  std::optional<Counterexample> try_out(const TestInput& games) {
    console_.progress(spent_, kBudget, "runs to shrink the input", spent_);
    try {
      std::optional<Counterexample> found = trials_.run(games);
      const bool hung = found && found->run.end == ChildRun::End::timed_out;
      spent_ += hung ? kCostOfTimeout
                     : 1 + static_cast<std::uint64_t>(measure(games)[1]) / kNumbersPerRun;
      return found;
    } catch (const GameError&) {
      return std::nullopt;
    }
  }

  // Makes `games` the best input if it is smaller, is allowed and still fails. Returns whether it
  // did.
  bool adopt(const TestInput& games) {
    if (!has_budget() || games.empty() || measure(games) >= measure(best_.games) ||
        !are_allowed(games))
      return false;
    std::optional<Counterexample> found = try_out(games);
    if (!found) return false;
    best_ = *std::move(found);
    return true;
  }

  // Tries to replace the current game with `changed`. Most bugs show only on lost positions, and
  // almost any change turns a lost position into a won one. So if the original was lost, this also
  // tries `changed` after adjusting it to be lost.
  bool adopt_game(OwnedPosition changed) {
    if (!has_budget() || changed == game() || !recipe_.allows(changed.position())) return false;
    TestInput games = best_.games;
    games[game_] = changed;
    if (adopt(games)) return true;
    try {
      if (recipe_.game->wins(game().position()) || !turn_into_loss(recipe_, changed, false))
        return false;
    } catch (const GameError&) {
      return false;
    }
    return std::exchange(games[game_], changed) != changed && adopt(games);
  }

  // Calls `drop(begin, count)` on each half of a list, then on each quarter, and so on, working
  // backwards from its end. `size()` returns the list's current length.
  template <class Size, class Drop>
  void drop_chunks(Size size, Drop drop) {
    for (std::size_t count = std::bit_ceil(size()) / 2; count > 0 && has_budget(); count /= 2) {
      for (std::size_t end = size(); end > 0 && has_budget();
           end = std::min(end - std::min(end, count), size()))
        drop(end - std::min(end, count), std::min(end, count));
    }
  }

  void drop_games() {
    if (adopt({best_.games[best_.culprit]})) return;
    adopt(without(best_.games, best_.culprit + 1, best_.games.size()));
    drop_chunks([this] { return best_.games.size(); },
                [this](std::size_t begin, std::size_t count) {
                  adopt(without(best_.games, begin, count));
                });
  }

  void drop_piles() {
    const auto count_piles = [this] { return game().piles.size(); };
    keep_first_piles();
    if (count_piles() > kBudget / 8) return;
    drop_chunks(count_piles, [this](std::size_t begin, std::size_t count) {
      adopt_game({without(game().piles, begin, count), game().limit, game().set});
    });
    // Try to replace two piles with their XOR, which keeps the value of a Nim-like game.
    for (std::size_t i = count_piles(); i-- > 1;) {
      OwnedPosition merged = game();
      merged.piles[i - 1] ^= merged.piles[i];
      merged.piles = without(merged.piles, i, 1);
      adopt_game(merged);
    }
    for (std::size_t i = game().set.size(); i-- > 0;) {
      if (recipe_.set && recipe_.set->size.contains(game().set.size() - 1))
        adopt_game({game().piles, game().limit, without(game().set, i, 1)});
    }
  }

  // Finds the shortest failing prefix of the piles by binary search. If the program overflows a
  // fixed-size array, this finds the array's length.
  void keep_first_piles() {
    for (std::size_t step = std::bit_floor(game().piles.size()); step > 0; step /= 2) {
      const std::size_t count = game().piles.size();
      if (step >= count) continue;
      const std::size_t kept = recipe_.pile_count.at_most(count - step);
      adopt_game({without(game().piles, kept, count), game().limit, game().set});
    }
  }

  // Applies the same change to every pile. That preserves relations between the piles, such as
  // equality, on which the failure may depend.
  void lower_all_piles() {
    const auto change_all = [this](auto change) {
      TestInput games = best_.games;
      for (OwnedPosition& changed : games) {
        for (Pile& size : changed.piles) size = recipe_.size.at_most(change(size));
      }
      game_ = 0;
      return games.size() == 1 ? adopt_game(games[0]) : adopt(games);
    };
    if (change_all([](Pile /*size*/) { return Pile{0}; })) return;
    for (int bits = 32; bits > 0; bits /= 2) {
      change_all([bits](Pile size) { return size >> bits; });
      change_all([bits](Pile size) { return size >> bits << bits; });
      change_all([bits](Pile size) { return size & (kLargestPile >> bits); });
    }
  }

  // Sorts the piles for readability, if the program still fails on the sorted input.
  void sort_piles() {
    TestInput games = best_.games;
    for (OwnedPosition& sorted : games) std::ranges::sort(sorted.piles);
    if (games == best_.games || !has_budget() || !are_allowed(games)) return;
    if (std::optional<Counterexample> found = try_out(games)) best_ = *std::move(found);
  }

  void lower_numbers() {
    for (std::size_t i = 0; i < game().piles.size() && has_budget(); ++i)
      lower(recipe_.size, [i](OwnedPosition& drawn) -> Pile& { return drawn.piles[i]; });
    if (recipe_.limit)
      lower(*recipe_.limit, [](OwnedPosition& drawn) -> Pile& { return drawn.limit; });
    for (std::size_t i = 0; recipe_.set && i < game().set.size() && has_budget(); ++i)
      lower(recipe_.set->member, [i](OwnedPosition& drawn) -> Pile& { return drawn.set[i]; });
  }

  template <class Number>
  void lower(const Range& range, Number number_in) {
    const auto lower_by = [&](Pile step) {
      OwnedPosition changed = game();
      Pile& number = number_in(changed);
      if (step > number - range.smallest()) return false;
      number = range.at_most(number - step);
      return adopt_game(changed);
    };
    const Pile headroom = number_in(best_.games[game_]) - range.smallest();
    if (headroom == 0 || lower_by(headroom)) return;
    for (Pile step = std::bit_floor(headroom); step > 0; step /= 2) lower_by(step);
  }

  // Tries new random games from smaller ranges. Smaller failing games may exist even when every
  // small change to the current game makes the failure disappear.
  void search_smaller_games() {
    game_ = 0;
    while (search_within(recipe_.pile_count.up_to(game().piles.size() - 1), recipe_.size)) {
    }
    for (int bits = 32; bits > 0; bits /= 2) {
      const Range count({{game().piles.size(), game().piles.size()}});
      const Pile most = std::ranges::max(game().piles) >> bits;
      if (most >= recipe_.size.smallest()) search_within(count, recipe_.size.up_to(most));
    }
  }

  bool search_within(const Range& pile_count, const Range& size) {
    constexpr std::size_t kFewPiles = 100;
    const int rounds = plan_.most_games > 1 ? 4 : 12;
    const bool narrower = pile_count.largest() < game().piles.size() ||
                          size.largest() < std::ranges::max(game().piles);
    if (!narrower || pile_count.smallest() > kFewPiles) return false;
    RoundsPlan plan = plan_;
    plan.recipe.pile_count = pile_count.up_to(kFewPiles);
    plan.recipe.size = size;
    plan.seed += spent_;
    Rounds smaller(plan);
    for (int round = 0; round < rounds && has_budget(); ++round) {
      const TestInput games = smaller.next_random(round % 2 == 0);
      const std::optional<Counterexample> found = games.empty() ? std::nullopt : try_out(games);
      if (found && adopt({found->games[found->culprit]})) return true;
    }
    return false;
  }

  Counterexample best_;
  const RoundsPlan& plan_;
  const Recipe& recipe_;
  Trials& trials_;
  Console& console_;
  std::size_t game_ = 0;  // index of the game that is being shrunk
  std::uint64_t spent_ = 0;
};

}  // namespace

Counterexample shrink(Counterexample found, const RoundsPlan& plan, Trials& trials,
                      Console& console) {
  return Shrinker(std::move(found), plan, trials, console).run();
}

}  // namespace nimsum
