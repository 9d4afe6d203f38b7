#include "core/model/run.h"

#include <cassert>

namespace nimsum {

Position Run::widened(std::size_t game, Buffer<Pile>& scratch) const {
  return std::visit(
      [&]<class T>(std::span<const T> typed) -> Position {
        const BasicPosition<T> narrow = position(typed, game);
        if constexpr (std::is_same_v<T, Pile>) {
          return narrow;
        } else {
          scratch.clear();
          scratch.append(narrow.piles);
          return {scratch.span(), narrow.limit, narrow.set};
        }
      },
      numbers);
}

Run Run::slice(std::size_t begin, std::size_t count) const {
  assert(begin + count <= games);
  Run part = *this;
  part.games = count;
  if (regular()) {
    part.first = extent(begin);
  } else {
    part.extents += begin;
  }
  if (limits != nullptr) part.limits += begin;
  if (sets != nullptr) part.sets += begin;
  return part;
}

std::uint64_t Run::total_piles() const {
  if (regular()) return games * first.count;
  std::uint64_t total = 0;
  for (std::size_t game = 0; game < games; ++game) total += extents[game].count;
  return total;
}

}  // namespace nimsum
