#include "core/generate/rounds.h"

#include <bit>
#include <utility>

namespace nimsum {
namespace {

// Most inputs are short, so that even a slow language gets through many.
constexpr Pile kUsualNumbers = 2000;
constexpr Pile kLargeNumbers = 200'000;
// A constraint may reject every position in a narrowed range, so limit the time spent looking.
constexpr Pile kEffortWithConstraint = 50'000;
constexpr Pile kMostRefusedSmallGames = 200'000;

// Lowers the range's upper end by a random power of two, so that every magnitude is equally likely.
Range narrowed(const Range& range, Random& random) {
  return range.up_to(range.largest() >> random.up_to(std::bit_width(range.largest() | 1) - 1));
}

// Keeps only a few small limits and sets, because the enumeration repeats each list of piles with
// every one of them.
Recipe with_few_extras(Recipe recipe) {
  recipe.pile_count = recipe.pile_count.up_to(recipe.total_piles);
  const auto lowest = [](const Range& range) {
    return range.up_to(std::max(range.smallest(), range.smallest() + 3));
  };
  if (recipe.limit) recipe.limit = lowest(*recipe.limit);
  if (recipe.set) recipe.set = {recipe.set->size.up_to(2), lowest(recipe.set->member)};
  return recipe;
}

// Checks a lost position against the constraint. The piles may be sorted to meet it only if their
// order cannot change the verdict.
bool meets_constraint_as_loss(const Recipe& recipe, OwnedPosition& lost) {
  return recipe.game->rules().order_matters ? recipe.meets_constraint(lost.position())
                                            : sort_to_meet_constraint(recipe, lost);
}

Range only_largest(const Range& range) { return Range({{range.largest(), range.largest()}}); }

}  // namespace

Rounds::Rounds(RoundsPlan plan)
    : plan_(std::move(plan)),
      random_(plan_.seed),
      small_recipe_(with_few_extras(plan_.recipe)),
      smallest_(small_recipe_, true, kMostRefusedSmallGames) {}

bool Rounds::is_solvable(const OwnedPosition& drawn) {
  try {
    static_cast<void>(plan_.recipe.game->wins(drawn.position()));
    return true;
  } catch (const GameError&) {
    ++left_out_;
    return false;
  }
}

// The first few inputs hold one game each, so that a failure on them needs no shrinking.
TestInput Rounds::next() {
  constexpr std::uint64_t kSingles = 4;
  const std::uint64_t round = round_++;
  const bool small = round <= kSingles || round % 5 == 1;
  TestInput games = small ? next_smallest(round < kSingles ? 1 : plan_.most_games) : TestInput();
  return games.empty() ? next_random(round % 10 == 9) : games;
}

TestInput Rounds::next_smallest(Pile count) {
  TestInput games;
  const OwnedPosition* drawn = nullptr;
  for (Pile tried = 0, numbers = 0;
       tried < count && numbers < kUsualNumbers &&
       (drawn = held_ != nullptr ? std::exchange(held_, nullptr) : smallest_.next()) != nullptr;
       ++tried) {
    if ((numbers += drawn->piles.size()) > plan_.recipe.total_piles) {
      held_ = drawn;
      break;
    }
    if (!is_solvable(*drawn)) continue;
    games.push_back(*drawn);
    if (count > 1) shuffle_piles(plan_.recipe, random_, games.back());
  }
  return games;
}

TestInput Rounds::next_random(bool large) {
  constexpr int kMostFailedDraws = 4;
  Recipe recipe = plan_.recipe;
  if (!large) {
    recipe.pile_count = recipe.pile_count.up_to(kUsualNumbers / 2);
    if (random_.one_in(2)) recipe.pile_count = narrowed(recipe.pile_count, random_);
    if (random_.one_in(3)) recipe.size = narrowed(recipe.size, random_);
    if (recipe.limit && random_.one_in(2)) recipe.limit = narrowed(*recipe.limit, random_);
    if (recipe.set && random_.one_in(2)) recipe.set->member = narrowed(recipe.set->member, random_);
  }
  TestInput games;
  Pile numbers = 0;
  for (int failed = 0;
       games.size() < plan_.most_games && numbers < (large ? kLargeNumbers : kUsualNumbers) &&
       failed < kMostFailedDraws && recipe.total_piles >= recipe.pile_count.smallest();) {
    recipe.pile_count = recipe.pile_count.up_to(recipe.total_piles);
    // The first game of a large input has the maximum number of piles, and sometimes the maximum
    // size too.
    Recipe next = recipe;
    if (large && games.empty() && failed == 0) {
      next.pile_count = only_largest(recipe.pile_count);
      if (random_.one_in(3)) next.size = only_largest(recipe.size);
    }
    std::optional<OwnedPosition> drawn = draw(next);
    if (!drawn) {
      ++failed;
      continue;
    }
    numbers += drawn->piles.size() + drawn->set.size();
    recipe.total_piles -= drawn->piles.size();
    games.push_back(*std::move(drawn));
  }
  return games;
}

// Draws one game, with a bias towards lost positions and edge cases. Uniform random positions are
// nearly all won, and even an incorrect solution usually gets those right.
std::optional<OwnedPosition> Rounds::draw(const Recipe& recipe) {
  const auto in_share = [this](std::optional<Pile> share, Pile usual) {
    return random_.up_to(99) < share.value_or(usual);
  };
  const bool lost = in_share(plan_.lost, 40);
  try {
    Generator generator(recipe, random_.next(),
                        recipe.constraint ? kEffortWithConstraint : Generator::kUsualEffort);
    const std::optional<Verdict> wanted =
        plan_.lost ? std::optional(verdict_of(!lost)) : std::nullopt;
    const OwnedPosition* edge =
        in_share(plan_.edge_cases, 50) ? draw_edge_case(generator, wanted) : nullptr;
    OwnedPosition drawn = edge != nullptr ? *edge : generator.next(std::nullopt);
    const bool near = !lost && (plan_.near || random_.one_in(2));
    OwnedPosition changed = drawn;
    if (edge == nullptr && (lost || near) && turn_into_loss(recipe, changed, random_.one_in(2)) &&
        recipe.piles_in_range(changed.piles) && meets_constraint_as_loss(recipe, changed)) {
      if (near) shift_into_win(recipe, random_, changed);
      drawn = changed;
    }
    return is_solvable(drawn) ? std::optional(std::move(drawn)) : std::nullopt;
  } catch (const UnmetConstraintError&) {
    return std::nullopt;
  } catch (const GameError&) {
    ++left_out_;
    return std::nullopt;
  }
}

}  // namespace nimsum
