#include "core/generate/position_set.h"

#include <utility>

#include "core/generate/range.h"
#include "core/model/heap_rule.h"

namespace nimsum {

std::uint64_t fingerprint(const Game& game, const Position& position) {
  constexpr std::uint64_t kOffset = 0x9E3779B97F4A7C15;  // added because the mixer maps 0 to 0
  const bool ordered = game.rules().order_matters;
  std::uint64_t print = 0;
  for (const Pile size : position.piles)
    print = (ordered ? mix_bits(print) : print) + mix_bits(size + kOffset);
  print = mix_bits(print) + position.limit;
  if (!position.set.empty()) {
    for (const Pile member : sorted_set({position.set.begin(), position.set.end()}))
      print = mix_bits(print + kOffset) + member;
  }
  return std::max<std::uint64_t>(mix_bits(print), 1);
}

std::size_t PositionSet::slot_of(std::uint64_t print) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = print & mask;
  while (slots_[slot] != 0 && slots_[slot] != print) slot = (slot + 1) & mask;
  return slot;
}

bool PositionSet::insert(std::uint64_t print) {
  if (std::exchange(slots_[slot_of(print)], print) != 0) return false;
  if (2 * ++size_ <= slots_.size()) return true;
  for (const std::uint64_t old :
       std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
    if (old != 0) slots_[slot_of(old)] = old;
  }
  return true;
}

void DistinctCounter::add(std::uint64_t print) {
  if (print >= bound_ || !least_.insert(print).second || least_.size() <= kKept) return;
  least_.erase(std::prev(least_.end()));
  bound_ = *least_.rbegin();
}

std::uint64_t DistinctCounter::count() const {
  return bound_ == UINT64_MAX ? least_.size()
                              : static_cast<std::uint64_t>((Uint128{kKept - 1} << 64) / bound_);
}

}  // namespace nimsum
