#include "core/games/heap_sum.h"

#include <algorithm>
#include <utility>

#include "core/base/compose.h"
#include "core/model/solver.h"
#include "core/tables/options.h"

namespace nimsum {
namespace {

// Each try may read a whole table.
constexpr int kMostTablesScanned = 8;

}  // namespace

HeapSum::HeapSum(HeapRule rule, Play play, Engine engine)
    : rule_(std::move(rule)),
      play_(play),
      engine_(std::move(engine)),
      splits_(rule_.splits()),
      table_(rule_, play, engine_),
      search_(rule_, engine_.search_limit) {
  engine_.cache.reset();  // it owns this
}

bool HeapSum::wins(std::span<const Pile> piles) const {
  return needs_search(piles) ? search_.wins(piles) : imbalance(piles) != 0;
}

bool HeapSum::wins_by(std::span<const Pile> piles, const Part& part) const {
  if (needs_search(piles)) return search_.wins_by(piles, part);
  const GrundyValue change = imbalance(piles);
  const Table& table = table_.covering(part.size);
  const GrundyValue left = table[part.left] ^ (part.split != 0 ? table[part.split] : 0);
  return left == (table[part.size] ^ change);
}

void HeapSum::each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const {
  if (needs_search(piles)) return search_.each_winning_move(piles, emit);
  const GrundyValue change = imbalance(piles);
  std::size_t i = 0;
  const auto emit_option = [&](Pile left, Pile split) {
    return emit_part(emit, i, piles[i], left, split);
  };
  for (Wide splits = 0; change != 0 && i < piles.size(); ++i) {
    if (!rule_.has_move(piles[i])) continue;
    charge_for_splits(piles[i], splits);
    const Table& table = table_.covering(piles[i]);
    const GrundyValue target = table[piles[i]] ^ change;
    if (!each_option_worth(rule_, table, piles[i], target, std::cref(emit_option))) return;
  }
}

Wide HeapSum::count_moves(std::span<const Pile> piles) const {
  Wide count = 0;
  if (needs_search(piles)) {
    search_.each_winning_move(piles, [&count](Move /*move*/) { return ++count != 0; });
    return count;
  }
  const GrundyValue change = imbalance(piles);
  if (change == 0) return 0;
  Wide splits = 0;
  for (const Pile size : piles) {
    if (rule_.has_move(size)) charge_for_splits(size, splits);
  }
  for (const Pile size : piles) {
    if (!rule_.has_move(size)) continue;
    const Table& table = table_.covering(size);
    count += count_options_worth(rule_, table, size, table[size] ^ change);
  }
  return count;
}

// A winning move may have to split, so this looks for the nearest heap of the right value instead.
void HeapSum::make_lost(std::span<Pile> piles) const {
  if (needs_search(piles)) return search_.make_lost(piles);
  const GrundyValue change = imbalance(piles);
  int tries = 0;
  for (Pile& size : piles) {
    if (!rule_.has_move(size)) continue;
    const Table& table = table_.covering(size);
    const GrundyValue target = table[size] ^ change;
    if (target >= table[size]) continue;
    const std::optional<Pile> smaller = smaller_heap_worth(table, size, target);
    size = smaller.value_or(size);
    if (smaller || ++tries == kMostTablesScanned) return;
  }
}

// A heap within the table is charged in full, whether or not a period has been proven yet. That
// keeps the charge from depending on earlier games.
void HeapSum::charge_for_splits(Pile size, Wide& splits) const {
  constexpr std::uint64_t kSplitsPerStep = 16;
  if (!splits_) return;
  const Table& table = table_.covering(size);
  const Pile each = table.period && size >= table.values.size()
                        ? table.period->start + table.period->length
                        : size / 2;
  for (const Take& take : rule_.takes) splits += take.leaves_two && take.amount < size ? each : 0;
  if (splits / kSplitsPerStep <= engine_.search_limit) return;
  throw GameError(
      compose("finding these moves means trying splits past the limit of {} steps; raise it with "
              "--search-limit",
              engine_.search_limit));
}

bool HeapSum::needs_search(std::span<const Pile> piles) const {
  if (play_ == Play::normal) return false;
  const auto has_move = [this](Pile size) { return rule_.has_move(size); };
  return splits_ || std::count_if(piles.begin(), piles.end(), has_move) > 1;
}

GrundyValue HeapSum::imbalance(std::span<const Pile> piles) const {
  if (play_ == Play::normal) return grundy(piles);
  for (const Pile size : piles) {
    if (rule_.has_move(size)) return table_.covering(size)[size];
  }
  return 1;
}

}  // namespace nimsum
