#include "core/tables/period.h"

#include <algorithm>
#include <map>
#include <vector>

namespace nimsum {
namespace {

// Computes how many values are needed to prove a period. Without splits, a value depends only on
// the preceding `largest_take` values. With splits, this is Guy and Smith's bound: beyond it, the
// larger piece of every split can shrink by one period and keep its value. If pieces must be
// unequal, one more period ensures that a piece can shrink without becoming equal to the other.
struct ProofBound {
  bool splits;
  bool unequal_splits;
  Pile largest_take;

  [[nodiscard]] Pile values_needed(Pile start, Pile length) const {
    const Pile cycle_end = std::max<Pile>(start, 1) + length;
    return (splits ? 2 * cycle_end : cycle_end) + (unequal_splits ? length : 0) + largest_take;
  }
};

}  // namespace

// Runs the Z algorithm backwards from the last value, to find for each shift how far back the
// values repeat. Every period is a multiple of the shortest and has the same start, so the first
// shift that is proven is the shortest period.
std::optional<Period> prove_period(std::span<const GrundyValue> values, const HeapRule& rule,
                                   Pile largest_take) {
  const ProofBound proof{rule.splits(), rule.unequal_splits, largest_take};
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

PeriodSearch observe_period(const Game& game, const Position& extras, Pile last_heap) {
  // A formula's values may not fit in a GrundyValue, so each distinct value gets a small number.
  std::map<Uint128, GrundyValue> numbered;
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
