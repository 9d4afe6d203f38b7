#include "cli/terminal/board.h"

#include "core/base/format.h"

namespace nimsum {

std::string draw_piles(std::span<const Pile> piles) {
  constexpr Pile kLargestDrawn = 50;
  constexpr Pile kStonesInGroup = 5;
  if (piles.empty()) return "  no piles\n";
  const std::size_t index_width = std::to_string(piles.size()).size();
  const std::size_t size_width = std::to_string(std::ranges::max(piles)).size();
  std::string text;
  for (std::size_t i = 0; i < piles.size(); ++i) {
    text += str::format("  pile {:>{}}: {:>{}}", i + 1, index_width, piles[i], size_width);
    for (Pile stone = 0; stone < piles[i] && piles[i] <= kLargestDrawn; ++stone)
      text += stone == 0 ? "  o" : stone % kStonesInGroup == 0 ? " o" : "o";
    text += '\n';
  }
  return text;
}

}  // namespace nimsum
