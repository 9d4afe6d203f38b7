#include "core/generate/generator.h"

#include <algorithm>
#include <cassert>

#include "core/base/compose.h"

namespace nimsum {
namespace {

// Early attempts keep the pile count and draw evenly, so that neither tells of the verdict.
constexpr std::size_t kEvenAttempts = 32;
constexpr std::size_t kFewestAttempts = 2 * kEvenAttempts;
constexpr std::uint64_t kMostDraws = 2'000'000;

// Each new set needs a table, which is costly if both its members and the piles are large. In
// draws.
std::uint64_t cost_of_table(const Position& position) {
  if (position.set.empty() || position.piles.empty()) return 0;
  const Pile heaps =
      std::min({std::ranges::max(position.piles), std::ranges::max(position.set), Pile{1} << 20});
  return heaps / 32;
}

}  // namespace

std::uint64_t Random::next() {
  std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  return mixed ^ mixed >> 31;
}

// Lemire's method: scale, and reject the few products that would favour some results.
std::uint64_t Random::up_to(std::uint64_t most) {
  if (most == kLargestPile) return next();
  const std::uint64_t count = most + 1;
  while (true) {
    const Wide scaled = Wide{next()} * count;
    const auto low = static_cast<std::uint64_t>(scaled);
    if (low >= count || low >= -count % count) return static_cast<std::uint64_t>(scaled >> 64);
  }
}

Range::Range(std::vector<Interval> intervals) {
  assert(!intervals.empty());
  std::sort(intervals.begin(), intervals.end(),
            [](const Interval& a, const Interval& b) { return a.low < b.low; });
  for (const Interval& next : intervals) {
    if (intervals_.empty() || next.low > intervals_.back().high) {
      intervals_.push_back(next);
    } else {
      intervals_.back().high = std::max(intervals_.back().high, next.high);
    }
  }
  for (const Interval& interval : intervals_) last_index_ += interval.high - interval.low + 1;
  --last_index_;
}

bool Range::contains(Pile number) const {
  return std::any_of(intervals_.begin(), intervals_.end(), [number](const Interval& interval) {
    return interval.low <= number && number <= interval.high;
  });
}

Pile Range::draw(Random& random) const {
  Pile index = random.up_to(last_index_);
  auto interval = intervals_.begin();
  for (; index > interval->high - interval->low; ++interval) {
    index -= interval->high - interval->low + 1;
  }
  return interval->low + index;
}

Generator::Generator(Recipe recipe, std::uint64_t seed)
    : recipe_(std::move(recipe)), random_(seed) {}

Position Generator::next(std::optional<Verdict> wanted) {
  std::uint64_t draws = 0;
  for (std::size_t attempt = 0; attempt < kFewestAttempts || draws < kMostDraws; ++attempt) {
    draw(attempt);
    draws += piles_.size() + set_.size() + 8 + cost_of_table(position());
    if (wanted == Verdict::win && !recipe_.game->wins(position())) continue;
    if (wanted == Verdict::lose && !turn_into_loss(attempt)) continue;
    const bool zeros = std::all_of(piles_.begin(), piles_.end(), [](Pile n) { return n == 0; });
    if (!recipe_.avoid_zeros || !zeros) return position();
  }
  throw GameError(compose("no {}position of {} turned up within these ranges",
                          !wanted                  ? ""
                          : wanted == Verdict::win ? "won "
                                                   : "lost ",
                          recipe_.game->name()));
}

void Generator::draw(std::size_t attempt) {
  if (attempt == 0 || attempt >= kEvenAttempts) piles_.resize(recipe_.pile_count.draw(random_));
  for (Pile& size : piles_) size = recipe_.size.draw(random_);
  if (recipe_.limit && recipe_.set_size) {
    set_.resize(recipe_.set_size->draw(random_));
    for (Pile& member : set_) member = recipe_.limit->draw(random_);
  } else if (recipe_.limit) {
    limit_ = recipe_.limit->draw(random_);
  }
  if (attempt >= kEvenAttempts && !piles_.empty()) draw_for_narrow_ranges();
}

// Where even draws fail, a lost position may still lie below the largest size, or be made of
// groups of equal piles.
void Generator::draw_for_narrow_ranges() {
  const std::uint64_t trick = random_.up_to(3);
  if (trick == 0) piles_.back() = recipe_.size.largest();
  if (trick != 1) return;
  const std::size_t group = random_.up_to(1) == 0 ? 2 : random_.up_to(piles_.size() - 1) + 1;
  for (std::size_t i = 0; i < piles_.size(); ++i) piles_[i] = piles_[i - i % group];
}

bool Generator::turn_into_loss(std::size_t attempt) {
  const Game& game = *recipe_.game;
  if (game.wins(position())) {
    if (attempt >= kEvenAttempts || !game.rebalance(piles_, limit_))
      game.make_lost(piles_, limit_, set_);
    const auto allowed = [this](Pile size) { return recipe_.size.contains(size); };
    if (!std::all_of(piles_.begin(), piles_.end(), allowed) || game.wins(position())) return false;
  }
  // The repaired pile must not be known by its place.
  for (std::size_t i = piles_.size(); i > 1 && !game.traits().order_matters; --i) {
    std::swap(piles_[i - 1], piles_[random_.up_to(i - 1)]);
  }
  return true;
}

}  // namespace nimsum
