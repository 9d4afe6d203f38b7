#include "core/generate/recipe.h"

namespace nimsum {

bool Recipe::find_allowed_order(OwnedPosition& listed, bool rising,
                                const std::function<bool()>& should_continue) const {
  if (!piles_in_range(listed.piles)) return false;
  while (!meets_constraint(listed.position())) {
    if (!should_continue() || !rising || !std::ranges::next_permutation(listed.piles).found)
      return false;
  }
  return true;
}

bool sort_to_meet_constraint(const Recipe& recipe, OwnedPosition& drawn) {
  if (recipe.meets_constraint(drawn.position())) return true;
  std::ranges::sort(drawn.piles);
  if (recipe.meets_constraint(drawn.position())) return true;
  std::ranges::reverse(drawn.piles);
  return recipe.meets_constraint(drawn.position());
}

void shuffle_piles(const Recipe& recipe, Random& random, OwnedPosition& drawn) {
  if (recipe.game->rules().order_matters) return;
  std::vector<Pile> shuffled = drawn.piles;
  random.shuffle(shuffled);
  if (recipe.meets_constraint({shuffled, drawn.limit, drawn.set}))
    drawn.piles = std::move(shuffled);
}

bool turn_into_loss(const Recipe& recipe, OwnedPosition& drawn, bool evenly) {
  const Game& game = *recipe.game;
  try {
    if (!game.wins(drawn.position())) return true;
    if (!evenly || !game.make_lost_unbiased(drawn.piles, drawn.limit))
      game.make_lost(drawn.piles, drawn.limit, drawn.set);
    const auto in_range = [&recipe](Pile size) { return recipe.size.contains(size); };
    return std::ranges::all_of(drawn.piles, in_range) && !game.wins(drawn.position());
  } catch (const GameError&) {
    // A script is allowed to fail on positions that violate its constraint.
    if (recipe.meets_constraint(drawn.position())) throw;
    return false;
  }
}

bool shift_into_win(const Recipe& recipe, Random& random, OwnedPosition& drawn, bool keep_largest) {
  constexpr int kAttempts = 64;
  std::vector<Pile>& piles = drawn.piles;
  const Pile largest = std::ranges::max(piles);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    // Try small shifts first, as they are the hardest to notice. Ranges with gaps, and some games,
    // need larger shifts.
    const int round = attempt % 32;
    const Pile most = round < 16 ? 1 + round / 4 : std::max<Pile>(largest >> (31 - round), 8);
    const std::size_t from = random.up_to(piles.size() - 1);
    const std::size_t to =
        piles.size() == 1 ? 0 : (from + 1 + random.up_to(piles.size() - 2)) % piles.size();
    const Pile giver = piles[from];
    const Pile taker = piles[to];
    Pile stones = 1 + random.up_to(most - 1);
    if (stones < giver) stones = giver - recipe.size.at_most(giver - stones);

    const bool gives = from != to || random.one_in(2);
    const bool takes = from != to || !gives;
    if ((gives && stones > giver) || (takes && stones > kLargestPile - taker)) continue;
    if (gives) piles[from] -= stones;
    if (takes) piles[to] += stones;
    const bool shows = keep_largest && std::ranges::max(piles) != largest;
    if (!shows && recipe.allows(drawn.position()) && recipe.game->wins(drawn.position()))
      return true;
    piles[from] = giver;
    piles[to] = taker;
  }
  return false;
}

}  // namespace nimsum
