#include "core/generate/enumeration.h"

#include <numeric>

namespace nimsum {
namespace {

Pile capped(Uint128 number) { return static_cast<Pile>(std::min(number, Uint128{kLargestPile})); }

Pile capped_power(Uint128 base, Pile exponent) {
  Pile power = 1;
  for (Pile i = 0; i < exponent && base > 1 && power < kLargestPile; ++i)
    power = capped(power * base);
  return power;
}

Pile capped_binomial(Uint128 all, Uint128 chosen) {
  if (chosen > all) return 0;
  chosen = std::min(chosen, all - chosen);
  if (all > kLargestPile) return chosen == 0 ? 1 : kLargestPile;
  Pile ways = 1;
  for (Uint128 i = 1; i <= chosen && ways < kLargestPile; ++i)
    ways = capped(ways * (all - chosen + i) / i);
  return ways;
}

// Counts the distinct sets. A member may be drawn twice, so a set can have any number of distinct
// members from 1 to the largest size.
Pile count_sets(const SetRanges& ranges) {
  Pile sets = 0;
  for (Pile size = 1; size <= ranges.size.largest() && sets < kLargestPile; ++size)
    sets = capped(Uint128{sets} + capped_binomial(ranges.member.count(), size));
  return sets;
}

Pile count_extras(const Recipe& recipe) {
  const Uint128 limits = recipe.limit ? capped(recipe.limit->count()) : 1;
  return capped(limits * (recipe.set ? count_sets(*recipe.set) : 1));
}

}  // namespace

Pile count_positions(const Recipe& recipe, bool unique) {
  const bool rising = recipe.lists_ascending(unique);
  const Uint128 sizes = recipe.size.count();
  const Pile barred = recipe.avoid_zeros && recipe.size.contains(0) ? 1 : 0;
  Uint128 lists = sizes == 1 ? recipe.pile_count.count() * (1 - barred) : 0;
  for (Pile piles = 0; sizes > 1 && piles < recipe.pile_count.largest() && lists < kLargestPile;) {
    piles = recipe.pile_count.at_least(piles + 1);
    const Pile ways =
        rising ? capped_binomial(sizes + piles - 1, piles) : capped_power(sizes, piles);
    lists += ways == kLargestPile ? ways : ways - barred;
  }
  return capped(Uint128{capped(lists)} * count_extras(recipe));
}

Enumeration::Enumeration(const Recipe& recipe, bool unique, Pile most_rejections)
    : recipe_(recipe), rising_(recipe.lists_ascending(unique)), rejections_left_(most_rejections) {
  enqueue(std::vector<Pile>(recipe.pile_count.smallest(), recipe.size.smallest()));
  if (recipe.limit) drawn_.limit = recipe.limit->smallest();
  if (recipe.set) members_ = {recipe.set->member.smallest()};
}

void Enumeration::enqueue(std::vector<Pile> piles) {
  const Uint128 total = std::accumulate(piles.begin(), piles.end(), Uint128{0});
  queue_.emplace_back(total, std::move(piles));
  std::ranges::push_heap(queue_, std::greater());
}

void Enumeration::enqueue_with_larger(std::size_t pile) {
  const std::vector<Pile>& piles = drawn_.piles;
  const bool bounded = rising_ && pile + 1 < piles.size();
  if (piles[pile] == (bounded ? piles[pile + 1] : recipe_.size.largest())) return;
  std::vector<Pile> larger = piles;
  larger[pile] = recipe_.size.at_least(piles[pile] + 1);
  enqueue(std::move(larger));
}

// Pops the next list of piles and pushes its successors. Each list has exactly one predecessor, so
// none repeats: lower its first pile above the minimum size by one step, or, if all piles are at
// the minimum, use the next smaller number of piles.
bool Enumeration::next_piles() {
  if (queue_.empty()) return false;
  std::ranges::pop_heap(queue_, std::greater());
  drawn_.piles = std::move(queue_.back().second);
  queue_.pop_back();

  const Pile least = recipe_.size.smallest();
  const std::size_t count = drawn_.piles.size();
  const auto first_raised = static_cast<std::size_t>(
      std::ranges::find_if(drawn_.piles, [least](Pile size) { return size > least; }) -
      drawn_.piles.begin());
  for (std::size_t pile = rising_ && first_raised > 0 ? first_raised - 1 : 0;
       pile <= first_raised && pile < count; ++pile)
    enqueue_with_larger(pile);
  if (first_raised == count && count < recipe_.pile_count.largest())
    enqueue(std::vector<Pile>(recipe_.pile_count.at_least(count + 1), least));
  return true;
}

bool Enumeration::next_limit() {
  if (!recipe_.limit) return false;
  const bool wraps = drawn_.limit == recipe_.limit->largest();
  drawn_.limit = recipe_.limit->at_least(wraps ? 0 : drawn_.limit + 1);
  return !wraps;
}

bool Enumeration::next_set() {
  if (!recipe_.set) return false;
  const Range& range = recipe_.set->member;
  if (members_.back() == range.largest()) {
    members_.pop_back();
  } else if (members_.size() < recipe_.set->size.largest()) {
    members_.push_back(members_.back());
  }
  const bool wraps = members_.empty();
  if (wraps) members_.push_back(0);
  members_.back() = range.at_least(members_.back() + 1);
  return !wraps;
}

bool Enumeration::next_candidate() {
  if (drawn_.piles.empty() || (!next_limit() && !next_set())) {
    do {
      drawn_.piles.clear();
      if (!next_piles()) return false;
    } while (!recipe_.piles_in_range(drawn_.piles));
  }
  if (recipe_.set) {
    drawn_.set = members_;
    drawn_.set.resize(recipe_.set->size.at_least(members_.size()), members_.back());
  }
  return true;
}

const OwnedPosition* Enumeration::next() {
  while (!gave_up() && next_candidate()) {
    if (!recipe_.constraint) return &drawn_;
    allowed_ = drawn_;
    if (recipe_.find_allowed_order(allowed_, rising_, [this] { return --rejections_left_ > 0; }))
      return &allowed_;
  }
  return nullptr;
}

}  // namespace nimsum
