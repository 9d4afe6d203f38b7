#include "core/games/heap_sum.h"

#include <algorithm>
#include <utility>

#include "core/model/solver.h"
#include "core/tables/options.h"

namespace nimsum {
namespace {

// `make_lost` gives up after this many tries, because each try may scan a whole table.
constexpr int kMostTablesScanned = 8;
constexpr Pile kSmallHeap = 1 << 14;

}  // namespace

HeapSum::HeapSum(HeapRule rule, Play play, SolverOptions solver_options)
    : rule_(std::move(rule)),
      play_(play),
      solver_options_(std::move(solver_options)),
      splits_(rule_.splits()),
      only_subtracts_(rule_.only_subtracts()),
      table_(rule_, Play::normal, solver_options_),
      lone_outcomes_(rule_, Play::misere, solver_options_),
      search_(rule_, solver_options_.search_limit) {
  // The cache owns this object, so keeping the pointer would form a cycle.
  solver_options_.cache.reset();
}

bool HeapSum::wins(std::span<const Pile> piles) const {
  return needs_search(piles) ? search_.wins(piles) : heap_values(piles).sum.wins();
}

bool HeapSum::wins_by(std::span<const Pile> piles, const Part& part) const {
  if (needs_search(piles)) return search_.wins_by(piles, part);
  const HeapValues heaps = heap_values(piles);
  const Table& table = heaps.table.covering(part.size);
  const GrundyValue left = table[part.left] ^ (part.split != 0 ? table[part.split] : 0);
  return left == heaps.losing_value(part.size);
}

void HeapSum::each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const {
  if (needs_search(piles)) return search_.each_winning_move(piles, emit);
  const HeapValues heaps = heap_values(piles);
  std::size_t i = 0;
  const auto emit_option = [&](Pile left, Pile split) {
    return emit_part(emit, i, piles[i], left, split);
  };
  for (; heaps.sum.wins() && i < piles.size(); ++i) {
    if (!rule_.has_move(piles[i])) continue;
    const Table& table = heaps.table.covering(piles[i]);
    const GrundyValue target = heaps.losing_value(piles[i]);
    if (!each_option_with_value(rule_, table, piles[i], target, std::cref(emit_option))) return;
  }
}

Uint128 HeapSum::count_moves(std::span<const Pile> piles) const {
  Uint128 count = 0;
  if (needs_search(piles)) {
    search_.each_winning_move(piles, [&count](Move /*move*/) { return ++count != 0; });
    return count;
  }
  const HeapValues heaps = heap_values(piles);
  if (!heaps.sum.wins()) return 0;
  // A heap may have very many splits, so the moves are counted once for each distinct size.
  std::vector<Pile> sizes(piles.begin(), piles.end());
  std::ranges::sort(sizes);
  for (auto equal = sizes.begin(); equal != sizes.end();) {
    const Pile size = *equal;
    const auto first = std::exchange(equal, std::upper_bound(equal, sizes.end(), size));
    if (!rule_.has_move(size)) continue;
    count +=
        static_cast<Uint128>(equal - first) *
        count_options_with_value(rule_, heaps.table.covering(size), size, heaps.losing_value(size));
  }
  return count;
}

bool HeapSum::each_move_to_value(Pile size, Uint128 value, const MoveSink& emit) const {
  const auto emit_option = [&](Pile left, Pile split) {
    return emit_part(emit, 0, size, left, split);
  };
  return value > UINT32_MAX || each_option_with_value(rule_, table_.covering(size), size,
                                                      static_cast<GrundyValue>(value), emit_option);
}

Uint128 HeapSum::count_moves_to_value(Pile size, Uint128 value) const {
  if (value > UINT32_MAX) return 0;
  return count_options_with_value(rule_, table_.covering(size), size,
                                  static_cast<GrundyValue>(value));
}

// Playing a winning move might split a heap and change the pile count. So this shrinks one heap to
// the nearest size that has the required value instead.
void HeapSum::make_lost(std::span<Pile> piles) const {
  if (needs_search(piles)) return search_.make_lost(piles);
  const HeapValues heaps = heap_values(piles);
  int tries = 0;
  for (Pile& size : piles) {
    if (!rule_.has_move(size)) continue;
    const Table& table = heaps.table.covering(size);
    const GrundyValue target = heaps.losing_value(size);
    if (play_ == Play::normal && target >= table[size]) continue;
    const std::optional<Pile> smaller = smaller_heap_with_value(table, size, target);
    size = smaller.value_or(size);
    if (smaller || ((play_ == Play::normal || size > kSmallHeap) && ++tries == kMostTablesScanned))
      return;
  }
}

std::size_t HeapSum::count_live(std::span<const Pile> piles) const {
  return std::ranges::count_if(piles, [this](Pile size) { return rule_.has_move(size); });
}

bool HeapSum::needs_search(std::span<const Pile> piles) const {
  return play_ == Play::misere && !only_subtracts_ && (splits_ || count_live(piles) > 1);
}

bool HeapSum::has_lone_heap(std::span<const Pile> piles) const {
  return play_ == Play::misere && count_live(piles) == 1;
}

// In misere play, a lone heap counts as a Nim pile of 1 if it wins, and of 0 if it loses.
HeapSum::HeapValues HeapSum::heap_values(std::span<const Pile> piles) const {
  const bool lone = has_lone_heap(piles);
  HeapValues heaps{lone ? lone_outcomes_ : table_, NimSum(lone ? Play::normal : play_)};
  for (const Pile size : piles) {
    if (play_ == Play::normal || rule_.has_move(size))
      heaps.sum.add(heaps.table.covering(size)[size]);
  }
  return heaps;
}

}  // namespace nimsum
