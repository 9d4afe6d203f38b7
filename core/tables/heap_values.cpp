#include "core/tables/heap_values.h"

#include "core/base/format.h"

namespace nimsum {

HeapValues::HeapValues(const Game& game) : game_(game) {
  const Inputs& inputs = game.inputs();
  if (game.misere()) throw GameError("misere play has no Grundy values");
  if (!game.abilities().grundy || game.rules().order_matters) {
    throw GameError(str::format("{} has no Grundy values for single heaps", game.name()));
  }
  if (inputs.limit == Need::always || inputs.set == Need::always) {
    throw GameError(str::format("a table needs one fixed rule, such as {}:{}", game.name(),
                                inputs.set == Need::always ? "1,3,4" : "3"));
  }
}

Wide HeapValues::at(Pile heap) const { return game_.grundy({.piles = {&heap, 1}}); }

PeriodSearch HeapValues::find_period(Pile last_heap) const { return game_.find_period(last_heap); }

}  // namespace nimsum
