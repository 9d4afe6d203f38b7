// Random numbers, and ranges to draw them from. A seed must give the same numbers on every machine,
// so nothing here uses the standard library's distributions.
#pragma once

#include <vector>

#include "core/model/types.h"

namespace nimsum {

// Scrambles a number so that each input bit affects every output bit.
std::uint64_t mix_bits(std::uint64_t bits);

// SplitMix64, by Steele, Lea and Flood.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();
  // Returns a uniform random number from 0 to `most` inclusive.
  std::uint64_t up_to(std::uint64_t most);
  bool one_in(std::uint64_t times) { return up_to(times - 1) == 0; }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[up_to(i - 1)]);
  }

 private:
  std::uint64_t state_;
};

// A set of numbers to draw from.
class Range {
 public:
  struct Interval {
    Pile low = 0;
    Pile high = 0;
  };

  // `intervals` must not be empty. They may overlap.
  explicit Range(std::vector<Interval> intervals);

  // Returns the intervals in ascending order, with overlapping ones merged.
  [[nodiscard]] const std::vector<Interval>& intervals() const { return intervals_; }
  [[nodiscard]] Pile smallest() const { return intervals_.front().low; }
  [[nodiscard]] Pile largest() const { return intervals_.back().high; }
  [[nodiscard]] bool contains(Pile number) const { return holds(number, number); }
  // Returns whether a single interval contains every number from `low` to `high`.
  [[nodiscard]] bool holds(Pile low, Pile high) const {
    const auto* interval = intervals_.data();
    while (interval->high < high && interval != &intervals_.back()) ++interval;
    return interval->low <= low && high <= interval->high;
  }
  [[nodiscard]] Uint128 count() const { return Uint128{last_index_} + 1; }
  Pile draw(Random& random) const;

  // Returns the smallest member that is at least `number`, or `largest()` if there is none.
  [[nodiscard]] Pile at_least(Pile number) const;
  // Returns the largest member that is at most `number`, or `smallest()` if there is none.
  [[nodiscard]] Pile at_most(Pile number) const;
  // Returns the range without its members above `most`. The smallest member is always kept.
  [[nodiscard]] Range up_to(Pile most) const;

 private:
  std::vector<Interval> intervals_;
  Pile last_index_ = 0;
};

}  // namespace nimsum
