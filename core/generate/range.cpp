#include "core/generate/range.h"

#include <algorithm>
#include <cassert>

namespace nimsum {

std::uint64_t mix_bits(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

std::uint64_t Random::next() { return mix_bits(state_ += 0x9E3779B97F4A7C15); }

// Lemire's method: scale, and reject the few products that would favour some results.
std::uint64_t Random::up_to(std::uint64_t most) {
  if (most == kLargestPile) return next();
  const std::uint64_t count = most + 1;
  while (true) {
    const Uint128 scaled = Uint128{next()} * count;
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

Pile Range::draw(Random& random) const {
  Pile index = random.up_to(last_index_);
  auto interval = intervals_.begin();
  for (; index > interval->high - interval->low; ++interval) {
    index -= interval->high - interval->low + 1;
  }
  return interval->low + index;
}

Pile Range::at_least(Pile number) const {
  const auto found = std::ranges::lower_bound(intervals_, number, {}, &Interval::high);
  return found == intervals_.end() ? largest() : std::max(number, found->low);
}

Pile Range::at_most(Pile number) const {
  const auto above = std::ranges::upper_bound(intervals_, number, {}, &Interval::low);
  return above == intervals_.begin() ? smallest() : std::min(number, above[-1].high);
}

Range Range::up_to(Pile most) const {
  most = at_most(most);
  std::vector<Interval> kept;
  for (const Interval& interval : intervals_) {
    if (interval.low <= most) kept.push_back({interval.low, std::min(interval.high, most)});
  }
  return Range(std::move(kept));
}

}  // namespace nimsum
