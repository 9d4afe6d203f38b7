#include "core/generate/recipe.h"

namespace nimsum {

bool turn_into_loss(const Recipe& recipe, OwnedPosition& drawn, bool evenly) {
  const Game& game = *recipe.game;
  if (!game.wins(drawn.position())) return true;
  if (!evenly || !game.rebalance(drawn.piles, drawn.limit))
    game.make_lost(drawn.piles, drawn.limit, drawn.set);
  const auto in_range = [&recipe](Pile size) { return recipe.size.contains(size); };
  return std::ranges::all_of(drawn.piles, in_range) && !game.wins(drawn.position());
}

}  // namespace nimsum
