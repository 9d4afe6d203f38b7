#include "core/tables/heap_values.h"

#include "core/base/compose.h"

namespace nimsum {

HeapValues::HeapValues(const Game& game) : game_(game) {
  const Traits& traits = game.traits();
  if (game.misere()) throw GameError("misere play has no Grundy values");
  if (!traits.grundy || traits.order_matters) {
    throw GameError(compose("{} has no Grundy values for single heaps", game.name()));
  }
  if (traits.limit == Need::always || traits.set == Need::always) {
    throw GameError(compose("a table needs one fixed rule, such as {}:{}", game.name(),
                            traits.set == Need::always ? "1,3,4" : "3"));
  }
}

Wide HeapValues::at(Pile heap) const { return game_.grundy({.piles = {&heap, 1}}); }

PeriodSearch HeapValues::find_period(Pile last_heap) const { return game_.find_period(last_heap); }

}  // namespace nimsum
