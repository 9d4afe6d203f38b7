#include "io/formats/position_writer.h"

namespace nimsum {

void store_drawn(const GamePointer& game, const OwnedPosition& drawn, Batch& batch) {
  const Position position = drawn.position();
  batch.piles().append(position.piles);
  batch.store_game(game,
                   {position.limit != 0 ? std::optional(position.limit) : std::nullopt,
                    position.set.empty() ? std::nullopt : std::optional(position.set)},
                   0);
}

bool PositionWriter::add(const OwnedPosition& drawn) {
  constexpr std::size_t kBatchPiles = std::size_t{1} << 15;
  store_drawn(game_, drawn, batch_);
  if (batch_.piles().size() + batch_.games() * drawn.set.size() < kBatchPiles) return false;
  write_batch();
  return true;
}

std::uint64_t PositionWriter::finish() {
  write_batch();
  writer_->finish();
  return writer_->bytes();
}

void PositionWriter::write_batch() {
  batch_.seal();
  for (const Segment& segment : batch_.segments()) {
    for (std::size_t done = 0; done < segment.run.games; text_.clear()) {
      Slice slice{batch_, segment, segment.first + done,
                  segment.run.slice(done, segment.run.games - done)};
      slice.run.games = writer_->format(slice, text_);
      writer_->write(slice, view(text_));
      done += slice.run.games;
    }
  }
  batch_.clear();
}

}  // namespace nimsum
