#include "core/games/range_sum.h"

#include "core/model/solver.h"

namespace nimsum {

Description RangeSum::describe() const {
  return {family::TakeRange{least_, most_}, [*this](Pile size) { return worth(size); }};
}

NimSum RangeSum::sum_of(std::span<const Pile> piles) const {
  NimSum sum(play_);
  for (const Pile size : piles) sum.add(worth(size));
  return sum;
}

std::array<RangeSum::SizeRange, 2> RangeSum::heaps_with_value(Uint128 value, Pile size,
                                                              Pile least_take,
                                                              Pile most_take) const {
  std::array<SizeRange, 2> found;
  if (value > kLargestPile || value * least_ >= period()) return found;
  const auto length = static_cast<Int128>(period());
  const auto offset = static_cast<Int128>(value * least_);
  Int128 cycle = size - in_cycle(size);
  for (SizeRange& sizes : found) {
    const Int128 high =
        std::min(cycle + std::min(offset + least_, length) - 1, Int128{size} - least_take);
    const Int128 low = std::max({cycle + offset, Int128{size} - most_take, Int128{0}});
    if (low <= high) sizes = {static_cast<Pile>(high), static_cast<Pile>(high - low + 1)};
    cycle -= length;
  }
  return found;
}

bool RangeSum::emit_moves_to_value(std::size_t pile, Pile size, Uint128 value,
                                   const MoveSink& emit) const {
  for (const auto& [largest, count] : heaps_with_value(value, size, least_, most_)) {
    for (Pile step = 0; step < count; ++step) {
      if (!emit_part(emit, pile, size, largest - step)) return false;
    }
  }
  return true;
}

bool RangeSum::each_move_to_value(Pile size, Uint128 value, const MoveSink& emit) const {
  return emit_moves_to_value(0, size, value, emit);
}

Uint128 RangeSum::count_moves_to_value(Pile size, Uint128 value) const {
  const auto [near, far] = heaps_with_value(value, size, least_, most_);
  return Uint128{near.count} + far.count;
}

bool RangeSum::wins_by(std::span<const Pile> piles, const Part& part) const {
  return worth(part.left) == sum_of(piles).losing_value(worth(part.size));
}

void RangeSum::each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const {
  const NimSum sum = sum_of(piles);
  for (std::size_t i = 0; i < piles.size(); ++i) {
    if (!emit_moves_to_value(i, piles[i], sum.losing_value(worth(piles[i])), emit)) return;
  }
}

Uint128 RangeSum::count_moves(std::span<const Pile> piles) const {
  const NimSum sum = sum_of(piles);
  Uint128 total = 0;
  for (const Pile size : piles) total += count_moves_to_value(size, sum.losing_value(worth(size)));
  return total;
}

// Makes the same choice as HeapSum::make_lost, so that a seed generates the same positions with
// either class.
void RangeSum::make_lost(std::span<Pile> piles) const {
  const NimSum sum = sum_of(piles);
  for (Pile& size : piles) {
    const Pile target = sum.losing_value(worth(size));
    if (size < least_ || (play_ == Play::normal && target >= worth(size))) continue;
    for (const SizeRange& sizes : heaps_with_value(target, size, 1, size)) {
      if (sizes.count == 0) continue;
      size = sizes.largest;
      return;
    }
  }
}

}  // namespace nimsum
