#include "core/count/histogram.h"

#include "core/base/format.h"
#include "core/base/hints.h"
#include "core/base/overloaded.h"
#include "core/games/description.h"

namespace nimsum {
namespace {

// Builds a histogram from `add_sizes(histogram, end, sign)`, which must add the sizes below `end`
// if `sign` is 1, and subtract them if it is -1.
template <class AddSizes>
Histogram from_formula(const Range& sizes, AddSizes add_sizes) {
  Histogram histogram;
  for (const auto [low, high] : sizes.intervals()) {
    add_sizes(histogram, Uint128{high} + 1, 1);
    add_sizes(histogram, low, -1);
  }
  return histogram;
}

// Builds a histogram of values that repeat with `period`. `add_start(histogram, end, times)` must
// add each size below `end` that many times. `end` is at most the period.
template <class AddStart>
Histogram from_periodic_formula(const Range& sizes, Uint128 period, AddStart add_start) {
  return from_formula(sizes, [&](Histogram& histogram, Uint128 end, Int128 sign) {
    add_start(histogram, period, sign * static_cast<Int128>(end / period));
    add_start(histogram, end % period, sign);
  });
}

Histogram histogram_of_range(family::TakeRange rule, const Range& sizes) {
  return from_periodic_formula(sizes, Uint128{rule.least} + rule.most,
                               [rule](Histogram& histogram, Uint128 end, Int128 times) {
                                 histogram.add_below(end / rule.least, times * rule.least);
                                 histogram.add(end / rule.least,
                                               times * static_cast<Int128>(end % rule.least));
                               });
}

// Within a period the values alternate between 0 and 1, except that the last size of an odd period
// has the value 2.
Histogram histogram_of_powers(family::Powers rule, const Range& sizes) {
  const Uint128 period = rule.base % 2 == 0 ? Uint128{rule.base} + 1 : 2;
  return from_periodic_formula(sizes, period,
                               [period](Histogram& histogram, Uint128 end, Int128 times) {
                                 histogram.add_below(2, times * static_cast<Int128>(end / 2));
                                 if (end % 2 == 1) histogram.add(end == period ? 2 : 0, times);
                               });
}

// In Lasker's Nim a size is its own value, except that 4k-1 and 4k swap values. So the sizes below
// `end` have exactly the values below `end`, unless `end` separates such a pair.
Histogram histogram_of_lasker(const Range& sizes) {
  return from_formula(sizes, [](Histogram& histogram, Uint128 end, Int128 sign) {
    const bool separates_swap = end % 4 == 0 && end > 0;
    histogram.add_below(separates_swap ? end - 1 : end, sign);
    if (separates_swap) histogram.add(end, sign);
  });
}

// Builds a histogram by calling `value` for each heap. With a period, one cycle per interval is
// enough.
Histogram from_values(const Range& sizes, const std::optional<Period>& period,
                      const std::function<Uint128(Pile)>& value) {
  std::map<Uint128, Uint128> counts;
  for (const auto [low, high] : sizes.intervals()) {
    Uint128 heap = low;
    for (; heap <= high && (!period || heap < period->start); ++heap)
      ++counts[value(static_cast<Pile>(heap))];
    if (!period) continue;
    for (const Uint128 end = heap + period->length; heap <= high && heap < end; ++heap) {
      const auto reduced =
          static_cast<Pile>(period->start + (heap - period->start) % period->length);
      counts[value(reduced)] += (high - heap) / period->length + 1;
    }
  }
  Histogram histogram;
  for (const auto& [each, count] : counts) histogram.add(each, static_cast<Int128>(count));
  return histogram;
}

Histogram histogram_of_table(const SharedTable& shared, const Range& sizes) {
  const Table& table = shared.covering(sizes.largest());
  return from_values(sizes, table.period, [&table](Pile heap) { return table[heap]; });
}

Histogram histogram_of_script(const Game& game, const family::Scripted& script,
                              const Description& description, const Range& sizes) {
  const std::optional<Period> period =
      script.assumed_period ? script.assumed_period(sizes.largest()) : std::nullopt;
  if (const Pile limit = game.solver_options().table_limit;
      !period && sizes.count() > Uint128{limit} + 1)
    throw LimitError(
        str::format("the script would have to value {} heaps, which is past the table limit of {}; "
                    "{}",
                    sizes.count(), limit, hint::kRaiseTableLimit));
  // Evaluate the largest heap first, so that a limit error comes before the bulk of the work.
  description.heap_value(sizes.largest());
  return from_values(sizes, period, description.heap_value);
}

}  // namespace

void Histogram::add_below(Uint128 end, Int128 sizes) {
  if (end > 0 && (steps_[end] += sizes) == 0) steps_.erase(end);
}

void Histogram::add(Uint128 value, Int128 sizes) {
  add_below(value + 1, sizes);
  add_below(value, -sizes);
}

Int128 Histogram::at(Uint128 value) const {
  Int128 sizes = 0;
  for (auto step = steps_.upper_bound(value); step != steps_.end(); ++step) sizes += step->second;
  return sizes;
}

Histogram histogram_of_sizes(const Range& sizes) {
  return from_formula(sizes, std::mem_fn(&Histogram::add_below));
}

std::optional<Histogram> histogram_of_heaps(const Game& game, const Position& extras,
                                            const Range& sizes) {
  const Pile largest = sizes.largest();
  const std::array piles{largest, largest};
  const Description description = game.describe({piles, extras.limit, extras.set});
  if (!description.heap_value) return std::nullopt;
  return std::visit<std::optional<Histogram>>(
      Overloaded{
          [&](family::Bash rule) {
            return histogram_of_range({1, rule.most}, sizes);
          },
          [&](family::TakeRange rule) { return histogram_of_range(rule, sizes); },
          [&](family::Powers rule) { return histogram_of_powers(rule, sizes); },
          [&](family::Lasker) { return histogram_of_lasker(sizes); },
          [&](const family::Tabulated& rule) {
            return histogram_of_table(rule.heaps->values(), sizes);
          },
          [&](const family::Scripted& script) {
            return histogram_of_script(game, script, description, sizes);
          },
          [&](family::Nim) { return histogram_of_sizes(sizes); },
          [](const auto& /*other*/) { return std::nullopt; },
      },
      description.family);
}

std::optional<Histogram> histogram_of_lone_heaps(const Game& game, const Position& extras,
                                                 const Range& sizes) {
  const Pile largest = sizes.largest();
  const Description description = game.describe({{&largest, 1}, extras.limit, extras.set});
  const auto* rule = std::get_if<family::Tabulated>(&description.family);
  if (rule == nullptr || !game.misere() || rule->heaps->rule().splits()) return std::nullopt;
  return histogram_of_table(rule->heaps->lone_outcomes(), sizes);
}

}  // namespace nimsum
