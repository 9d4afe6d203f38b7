#include "core/grade/any_order.h"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <optional>

namespace nimsum {
namespace {

// Indexes of piles and the sizes that those piles become, both in ascending order of size.
struct Pairing {
  std::vector<std::uint32_t> piles;
  std::vector<Uint128> sizes;
};

std::vector<std::uint32_t> order_by_size(std::span<const Pile> piles) {
  std::vector<std::uint32_t> order(piles.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [piles](std::uint32_t a, std::uint32_t b) { return piles[a] < piles[b]; });
  return order;
}

// Removes each pile whose current size is among the new sizes, together with that size.
Pairing without_unchanged(const Pairing& all, std::span<const Pile> piles) {
  Pairing changed;
  auto size = all.sizes.begin();
  for (const std::uint32_t pile : all.piles) {
    while (size != all.sizes.end() && *size < piles[pile]) changed.sizes.push_back(*size++);
    if (size != all.sizes.end() && *size == piles[pile]) {
      ++size;
    } else {
      changed.piles.push_back(pile);
    }
  }
  changed.sizes.insert(changed.sizes.end(), size, all.sizes.end());
  return changed;
}

// Returns the position with each paired pile set to its new size. A single pile with several new
// sizes is split. Returns nullopt if the piles and sizes cannot be paired.
std::optional<std::vector<Uint128>> in_place_of(const Pairing& pairing,
                                                std::span<const Pile> piles) {
  const bool splits = pairing.piles.size() == 1 && pairing.sizes.size() >= 2;
  if (!splits && pairing.piles.size() != pairing.sizes.size()) return std::nullopt;
  std::vector<Uint128> after(piles.begin(), piles.end());
  for (std::size_t i = 0; i < pairing.piles.size(); ++i) after[pairing.piles[i]] = pairing.sizes[i];
  if (splits)
    after.insert(after.begin() + pairing.piles[0] + 1, pairing.sizes.begin() + 1,
                 pairing.sizes.end());
  return after;
}

}  // namespace

bool move_to_any_order(const Game& game, const Position& position, std::vector<Uint128> target,
                       std::vector<Part>& parts) {
  assert(!game.rules().order_matters);
  std::ranges::sort(target);
  const Pairing by_rank{order_by_size(position.piles), std::move(target)};
  const Pairing fewest_changes = without_unchanged(by_rank, position.piles);
  const auto reaches = [&](const Pairing& pairing) {
    const std::optional<std::vector<Uint128>> ordered = in_place_of(pairing, position.piles);
    return ordered && game.move_to(position, *ordered, parts);
  };
  const auto is_legal = [&](const Pairing& pairing) {
    return reaches(pairing) && game.why_illegal(position, parts).empty();
  };
  // Pairing by rank finds a move that takes from every pile, even if an old size happens to
  // reappear, as when 3 5 becomes 1 3.
  return is_legal(fewest_changes) || is_legal(by_rank) || reaches(fewest_changes);
}

}  // namespace nimsum
