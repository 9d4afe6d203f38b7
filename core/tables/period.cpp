#include "core/tables/period.h"

#include <algorithm>
#include <map>
#include <vector>

namespace nimsum {
namespace {

// How many values prove a repeat. Without splits a value depends only on a window as long as the
// largest take. With them this is Guy and Smith's bound: from there on, the larger part of every
// split can give up a period. One period more lets a part do so without equalling the other.
struct Proof {
  bool splits;
  bool unequal_splits;
  Pile largest_take;

  [[nodiscard]] Pile values_needed(Pile start, Pile length) const {
    const Pile cycle_end = std::max<Pile>(start, 1) + length;
    return (splits ? 2 * cycle_end : cycle_end) + (unequal_splits ? length : 0) + largest_take;
  }
};

}  // namespace

// The Z algorithm, run from the last value backwards, tells for each shift how far back the values
// repeat. Every period is a multiple of the least and has the same start, so the least comes first.
std::optional<Period> prove_period(std::span<const GrundyValue> values, const HeapRule& rule,
                                   Pile largest_take) {
  const Proof proof{rule.splits(), rule.unequal_splits, largest_take};
  const std::size_t size = values.size();
  const auto backwards = values.rbegin();
  std::vector<std::uint32_t> repeats{0};
  std::size_t best_shift = 0;
  std::size_t best_end = 0;
  for (std::size_t shift = 1; proof.values_needed(0, shift) <= size; ++shift) {
    std::size_t end = shift;
    if (shift < best_end) end = std::min(best_end, shift + repeats[shift - best_shift]);
    while (end < size && backwards[end] == backwards[end - shift]) ++end;
    const Pile needed = proof.values_needed(size - end, shift);
    if (needed <= size) return Period{size - end, shift, needed - 1};
    repeats.push_back(static_cast<std::uint32_t>(end - shift));
    if (end > best_end) {
      best_shift = shift;
      best_end = end;
    }
  }
  return std::nullopt;
}

PeriodSearch see_period(const Game& game, const Position& extras, Pile last_heap) {
  std::map<Uint128, GrundyValue> numbered;  // since a formula's values may be too large for a table
  std::vector<GrundyValue> values;
  for (Pile heap = 0; heap <= last_heap; ++heap) {
    const Position position{{&heap, 1}, extras.limit, extras.set};
    const Uint128 value = game.capabilities().grundy ? game.grundy(position)
                                                     : static_cast<Uint128>(game.wins(position));
    values.push_back(numbered.emplace(value, numbered.size()).first->second);
  }
  const std::optional<Period> period = prove_period(values, {}, last_heap / 2 + 1);
  if (!period) return {.looked_up_to = last_heap};
  return {.seen = true,
          .preperiod = period->start,
          .period = period->length,
          .looked_up_to = last_heap};
}

}  // namespace nimsum
