#include "io/formats/numbers/framer.h"

#include <cassert>

#include "io/batch/open_game.h"

namespace nimsum {

void fold_piles_ahead(const FrameOptions& options, const Numbers& numbers, FramedAhead& ahead) {
  if (options.digest && ahead.games.games() == 0) ahead.bits = fold_piles(options.simd, numbers);
}

void add_fixed_records(const FrameOptions& options, const Numbers& numbers, std::size_t begin,
                       std::size_t games, Batch& batch) {
  const Record& record = options.record;
  assert(record.fixed());
  const std::size_t length = record.items().size();
  const auto lead = static_cast<Origin>(record.index_of(RecordItem::pile));
  Run run{.numbers = numbers,
          .games = games,
          .first = {static_cast<std::uint32_t>(begin + lead),
                    static_cast<std::uint32_t>(record.count(RecordItem::pile))},
          .stride = static_cast<std::uint32_t>(length)};
  if (record.has(RecordItem::limit)) {
    Pile* limits = batch.limit_room(games);
    const std::size_t first = begin + record.index_of(RecordItem::limit);
    std::visit(
        [=](auto typed) {
          for (std::size_t i = 0; i < games; ++i) limits[i] = typed[first + i * length];
        },
        numbers);
    run.limits = limits;
  }
  batch.borrow(options.game, run, lead);
}

}  // namespace nimsum
