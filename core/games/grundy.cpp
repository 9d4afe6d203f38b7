// Grundy's game: split one pile into two unequal piles. No period is known.
#include "core/games/factories.h"
#include "core/games/heap_game.h"

namespace nimsum {

GamePointer make_grundy(const GameRequest& request) {
  const Take split{.amount = 0, .leaves_none = false, .leaves_one = false, .leaves_two = true};
  return make_heap_game("grundy", {.takes = {split}, .unequal_splits = true},
                        "On each turn, a player splits one pile into two piles of different sizes, "
                        "neither of them empty. No stones are taken.",
                        request);
}

}  // namespace nimsum
