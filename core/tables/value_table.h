#pragma once

#include <array>

#include "core/tables/period.h"

namespace nimsum {

// A view of a game's values for each heap, or each pair of piles, from 0 to `last`. Values are
// computed on request, and any query may throw GameError.
struct ValueTable {
  const Game& game;
  Pile last = 0;
  bool of_pairs = false;
  OwnedPosition extras;  // supplies the position's limit and set; its piles are unused

  // Returns false if the game has only verdicts, and no Grundy values.
  [[nodiscard]] bool has_values() const { return game.capabilities().grundy; }

  // `second` is ignored unless this is a table of pairs.
  [[nodiscard]] bool wins(Pile first, Pile second = 0) const {
    return game.wins(position({first, second}));
  }
  // Returns the Grundy value. If the game has none, returns 1 for a win and 0 for a loss.
  [[nodiscard]] Uint128 at(Pile first, Pile second = 0) const {
    return has_values() ? game.grundy(position({first, second}))
                        : static_cast<Uint128>(wins(first, second));
  }

  // Looks for a period in the values of single heaps up to `last_heap`.
  [[nodiscard]] PeriodSearch find_period(Pile last_heap) const {
    if (game.misere())
      throw GameError("misere play has no Grundy values, and so no period of them");
    if (of_pairs) throw GameError("only the values of single heaps have a period");
    return game.capabilities().scripted ? observe_period(game, extras.position(), last_heap)
                                        : game.find_period(extras.position(), last_heap);
  }

 private:
  [[nodiscard]] Position position(const std::array<Pile, 2>& piles) const {
    return {std::span(piles).first(of_pairs ? 2 : 1), extras.limit, extras.set};
  }
};

}  // namespace nimsum
