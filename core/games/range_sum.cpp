#include "core/games/range_sum.h"

#include "core/model/solver.h"
#include "core/model/wording.h"

namespace nimsum {

Working RangeSum::working(std::span<const Pile> piles, Move move) const {
  return working_by_values(
      str::format(
          "A pile is worth its Grundy value: the remainder of its size on division by {}{}.",
          period(), least_ == 1 ? "" : str::format(", divided by {} and rounded down", least_)),
      play_, piles, move, [this](Pile size) { return worth(size); });
}

NimSum RangeSum::sum_of(std::span<const Pile> piles) const {
  NimSum sum(play_);
  for (const Pile size : piles) sum.add(worth(size));
  return sum;
}

std::array<RangeSum::Stretch, 2> RangeSum::heaps_worth(Pile value, Pile size, Pile least_take,
                                                       Pile most_take) const {
  std::array<Stretch, 2> found;
  if (Wide{value} * least_ >= period()) return found;
  const auto length = static_cast<Signed>(period());
  const Signed offset = Signed{value} * least_;
  Signed cycle = size - in_cycle(size);
  for (Stretch& stretch : found) {
    const Signed high =
        std::min(cycle + std::min(offset + least_, length) - 1, Signed{size} - least_take);
    const Signed low = std::max({cycle + offset, Signed{size} - most_take, Signed{0}});
    if (low <= high) stretch = {static_cast<Pile>(high), static_cast<Pile>(high - low + 1)};
    cycle -= length;
  }
  return found;
}

std::array<RangeSum::Stretch, 2> RangeSum::winning_options(const NimSum& sum, Pile size) const {
  return heaps_worth(sum.losing_value(worth(size)), size, least_, most_);
}

bool RangeSum::wins_by(std::span<const Pile> piles, const Part& part) const {
  return worth(part.left) == sum_of(piles).losing_value(worth(part.size));
}

void RangeSum::each_winning_move(std::span<const Pile> piles, const MoveSink& emit) const {
  const NimSum sum = sum_of(piles);
  for (std::size_t i = 0; i < piles.size(); ++i) {
    for (const auto& [largest, count] : winning_options(sum, piles[i])) {
      for (Pile step = 0; step < count; ++step) {
        if (!emit_part(emit, i, piles[i], largest - step)) return;
      }
    }
  }
}

Wide RangeSum::count_moves(std::span<const Pile> piles) const {
  const NimSum sum = sum_of(piles);
  Wide total = 0;
  for (const Pile size : piles) {
    for (const Stretch& stretch : winning_options(sum, size)) total += stretch.count;
  }
  return total;
}

// As a HeapSum does, so that a seed gives the same games by either.
void RangeSum::make_lost(std::span<Pile> piles) const {
  const NimSum sum = sum_of(piles);
  for (Pile& size : piles) {
    const Pile target = sum.losing_value(worth(size));
    if (size < least_ || (play_ == Play::normal && target >= worth(size))) continue;
    for (const Stretch& stretch : heaps_worth(target, size, 1, size)) {
      if (stretch.count == 0) continue;
      size = stretch.largest;
      return;
    }
  }
}

}  // namespace nimsum
