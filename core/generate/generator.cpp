#include "core/generate/generator.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/hints.h"

namespace nimsum {
namespace {

// This many early attempts keep the same pile count and draw sizes uniformly, so that neither the
// count nor the sizes reveal the verdict.
constexpr std::size_t kUniformAttempts = 32;
constexpr std::size_t kFewestAttempts = 2 * kUniformAttempts;
// The cost, in random draws, of making a position lost when only a formula is known, which requires
// trying many sizes.
constexpr std::uint64_t kCostOfTryingSizes = 1000;

// Estimates the cost, in random draws, of the Grundy table that each new set needs. It is high only
// if both the members and the piles are large.
std::uint64_t cost_of_table(const Position& position) {
  if (position.set.empty() || position.piles.empty()) return 0;
  const Pile heaps =
      std::min({std::ranges::max(position.piles), std::ranges::max(position.set), Pile{1} << 20});
  return heaps / 32;
}

}  // namespace

Generator::Generator(Recipe recipe, std::uint64_t seed, std::uint64_t effort)
    : recipe_(std::move(recipe)), random_(seed), effort_(effort) {}

OwnedPosition& Generator::next(std::optional<Verdict> wanted) {
  const bool blind = wanted == Verdict::lose && recipe_.game->capabilities().by_formula;
  bool any_met_constraint = false;
  std::uint64_t draws = 0;
  for (std::size_t attempt = 0; attempt < kFewestAttempts || draws < effort_; ++attempt) {
    draw(attempt);
    draws += drawn_.piles.size() + drawn_.set.size() + 8;
    if (!meets_constraint(attempt) && !meets_constraint_without_ties(attempt)) continue;
    any_met_constraint = true;
    draws += cost_of_table(drawn_.position()) + (blind ? kCostOfTryingSizes : 0);
    if (wanted == Verdict::win && !recipe_.game->wins(drawn_.position())) continue;
    if (wanted == Verdict::lose && !becomes_lost(attempt)) continue;
    const bool zeros =
        std::all_of(drawn_.piles.begin(), drawn_.piles.end(), [](Pile n) { return n == 0; });
    if (!recipe_.avoid_zeros || !zeros) return drawn_;
  }
  if (!any_met_constraint)
    throw UnmetConstraintError(str::format(
        "positions that nimsum.valid accepts are too rare in these ranges to be drawn at random; "
        "narrow {}, or {}",
        hint::position_ranges(recipe_.fixed_pile_count), hint::kListAll));
  throw GameError(str::format("no {}position of {}{} turned up within these ranges{}",
                              !wanted                  ? ""
                              : wanted == Verdict::win ? "won "
                                                       : "lost ",
                              recipe_.game->name(),
                              recipe_.constraint ? " that nimsum.valid accepts" : "",
                              blind ? str::format("; a formula does not tell where they lie, so {}",
                                                  hint::kNarrowSizeOrDropMix)
                                    : ""));
}

// Checks the constraint. Sorting the piles to meet it would bias the draw, so only later attempts
// do that.
bool Generator::meets_constraint(std::size_t attempt) {
  return attempt < kUniformAttempts ? recipe_.meets_constraint(drawn_.position())
                                    : sort_to_meet_constraint(recipe_, drawn_);
}

// Makes the piles distinct where possible, and checks the constraint again. Among many random piles
// some are almost always equal, which a constraint may forbid.
bool Generator::meets_constraint_without_ties(std::size_t attempt) {
  if (attempt < kUniformAttempts) return false;
  std::vector<Pile>& piles = drawn_.piles;
  std::ranges::sort(piles);
  for (std::size_t i = 1; i < piles.size(); ++i) {
    if (piles[i] <= piles[i - 1] && piles[i - 1] < recipe_.size.largest())
      piles[i] = recipe_.size.at_least(piles[i - 1] + 1);
  }
  for (std::size_t i = piles.size() - 1; i > 0; --i) {
    if (piles[i - 1] >= piles[i] && piles[i] > recipe_.size.smallest())
      piles[i - 1] = recipe_.size.at_most(piles[i] - 1);
  }
  return sort_to_meet_constraint(recipe_, drawn_);
}

bool Generator::becomes_lost(std::size_t attempt) {
  if (!turn_into_loss(recipe_, drawn_, attempt < kUniformAttempts)) return false;
  if (recipe_.game->rules().order_matters) return recipe_.meets_constraint(drawn_.position());
  // Shuffle, so that the pile that was changed cannot be recognized by its index.
  random_.shuffle(drawn_.piles);
  return meets_constraint(attempt);
}

// The count is drawn as usual, then scaled so that its mean is an equal share of `piles`. Piles
// that one game does not use go to later games, and the last game takes the rest. A few piles are
// reserved for each later game, since a single pile is seldom a lost position.
void Generator::limit_total_piles(Pile games, Pile piles) {
  const Pile least = pile_count_.smallest();
  const Pile share = piles / games;
  const Pile spared = std::min(share, std::max({least, Pile{3}, share / 2}));
  recipe_.pile_count = pile_count_.up_to(piles - (games - 1) * spared);
  Pile count = pile_count_.draw(random_);
  if (const Pile span = pile_count_.largest() - least; Uint128{2} * (share - least) < span) {
    count = games == 1 ? piles : least + (count - least) * 2 * (share - least) / span;
    recipe_.pile_count = recipe_.pile_count.up_to(2 * share);
  }
  fitted_count_ = recipe_.pile_count.at_most(count);
}

void Generator::draw(std::size_t attempt) {
  if (attempt == 0 && fitted_count_) {
    drawn_.piles.resize(*fitted_count_);
  } else if (attempt == 0 || attempt >= kUniformAttempts) {
    drawn_.piles.resize(recipe_.pile_count.draw(random_));
  }
  for (Pile& size : drawn_.piles) size = recipe_.size.draw(random_);
  if (recipe_.limit) drawn_.limit = recipe_.limit->draw(random_);
  if (recipe_.set) {
    drawn_.set.resize(recipe_.set->size.draw(random_));
    for (Pile& member : drawn_.set) member = recipe_.set->member.draw(random_);
  }
  if (attempt >= kUniformAttempts && !drawn_.piles.empty()) draw_for_narrow_ranges();
}

// Biases the draw after uniform attempts have failed. It sometimes gives one pile the largest size,
// which leaves the most scope to lower it to a loss, and sometimes makes groups of equal piles.
void Generator::draw_for_narrow_ranges() {
  const std::uint64_t trick = random_.up_to(3);
  if (trick == 0) drawn_.piles.back() = recipe_.size.largest();
  if (trick != 1) return;
  const std::size_t group = random_.up_to(1) == 0 ? 2 : random_.up_to(drawn_.piles.size() - 1) + 1;
  for (std::size_t i = 0; i < drawn_.piles.size(); ++i)
    drawn_.piles[i] = drawn_.piles[i - i % group];
}

}  // namespace nimsum
