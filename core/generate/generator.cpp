#include "core/generate/generator.h"

#include <algorithm>

#include "core/base/format.h"

namespace nimsum {
namespace {

// Early attempts keep the pile count and draw evenly, so that neither tells of the verdict.
constexpr std::size_t kEvenAttempts = 32;
constexpr std::size_t kFewestAttempts = 2 * kEvenAttempts;
constexpr std::uint64_t kMostDraws = 2'000'000;
// Costs are counted in draws. A formula's position is made lost by trying many sizes.
constexpr std::uint64_t kCostOfTryingSizes = 1000;

// Each new set needs a table, which is costly if both its members and the piles are large.
std::uint64_t cost_of_table(const Position& position) {
  if (position.set.empty() || position.piles.empty()) return 0;
  const Pile heaps =
      std::min({std::ranges::max(position.piles), std::ranges::max(position.set), Pile{1} << 20});
  return heaps / 32;
}

}  // namespace

Generator::Generator(Recipe recipe, std::uint64_t seed)
    : recipe_(std::move(recipe)), random_(seed) {}

OwnedPosition& Generator::next(std::optional<Verdict> wanted) {
  const bool blind = wanted == Verdict::lose && recipe_.game->abilities().by_formula;
  std::uint64_t draws = 0;
  for (std::size_t attempt = 0; attempt < kFewestAttempts || draws < kMostDraws; ++attempt) {
    draw(attempt);
    draws += drawn_.piles.size() + drawn_.set.size() + 8 + cost_of_table(drawn_.position());
    if (blind) draws += kCostOfTryingSizes;
    if (wanted == Verdict::win && !recipe_.game->wins(drawn_.position())) continue;
    if (wanted == Verdict::lose && !turn_into_loss(recipe_, drawn_, attempt < kEvenAttempts))
      continue;
    // The repaired pile must not be known by its place.
    if (wanted == Verdict::lose && !recipe_.game->rules().order_matters)
      random_.shuffle(drawn_.piles);
    const bool zeros =
        std::all_of(drawn_.piles.begin(), drawn_.piles.end(), [](Pile n) { return n == 0; });
    if (!recipe_.avoid_zeros || !zeros) return drawn_;
  }
  throw GameError(str::format(
      "no {}position of {} turned up within these ranges{}",
      !wanted                  ? ""
      : wanted == Verdict::win ? "won "
                               : "lost ",
      recipe_.game->name(),
      blind ? "; a formula does not tell where they lie, so narrow --size or leave out --losing"
            : ""));
}

// A count is drawn as usual, and scaled so that its mean is an even share. What one game leaves
// goes to the later ones, and the last takes the rest. Each is left a few piles, since one seldom
// loses.
void Generator::fit(Pile games, Pile piles) {
  const Pile least = pile_count_.smallest();
  const Pile share = piles / games;
  const Pile spared = std::min(share, std::max({least, Pile{3}, share / 2}));
  recipe_.pile_count = pile_count_.up_to(piles - (games - 1) * spared);
  Pile count = pile_count_.draw(random_);
  if (const Pile span = pile_count_.largest() - least; Wide{2} * (share - least) < span) {
    count = games == 1 ? piles : least + (count - least) * 2 * (share - least) / span;
    recipe_.pile_count = recipe_.pile_count.up_to(2 * share);
  }
  fitted_count_ = recipe_.pile_count.at_most(count);
}

void Generator::draw(std::size_t attempt) {
  if (attempt == 0 && fitted_count_) {
    drawn_.piles.resize(*fitted_count_);
  } else if (attempt == 0 || attempt >= kEvenAttempts) {
    drawn_.piles.resize(recipe_.pile_count.draw(random_));
  }
  for (Pile& size : drawn_.piles) size = recipe_.size.draw(random_);
  if (recipe_.limit) drawn_.limit = recipe_.limit->draw(random_);
  if (recipe_.set) {
    drawn_.set.resize(recipe_.set->size.draw(random_));
    for (Pile& member : drawn_.set) member = recipe_.set->member.draw(random_);
  }
  if (attempt >= kEvenAttempts && !drawn_.piles.empty()) draw_for_narrow_ranges();
}

// Where even draws fail, a lost position may still lie below the largest size, or be made of
// groups of equal piles.
void Generator::draw_for_narrow_ranges() {
  const std::uint64_t trick = random_.up_to(3);
  if (trick == 0) drawn_.piles.back() = recipe_.size.largest();
  if (trick != 1) return;
  const std::size_t group = random_.up_to(1) == 0 ? 2 : random_.up_to(drawn_.piles.size() - 1) + 1;
  for (std::size_t i = 0; i < drawn_.piles.size(); ++i)
    drawn_.piles[i] = drawn_.piles[i - i % group];
}

}  // namespace nimsum
