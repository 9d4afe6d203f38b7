#include "core/episodes/played_take.h"

#include <cassert>
#include <utility>

#include "core/base/format.h"

namespace nimsum {

std::string play_take(const Game& game, Pile take, OwnedPosition& position) {
  assert(position.piles.size() == 1);
  const Pile pile = position.piles[0];
  const Part part{0, pile, pile - take};
  const std::string why = take > pile ? str::format("the pile holds {}", pile)
                                      : game.why_illegal(position.position(), {&part, 1});
  if (!why.empty()) return str::format("the played take of {} is illegal: {}", take, why);
  OwnedPosition after;
  game.advance(position.position(), {&part, 1}, after);
  position = std::move(after);
  return {};
}

}  // namespace nimsum
