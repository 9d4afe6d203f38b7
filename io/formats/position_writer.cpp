#include "io/formats/position_writer.h"

#include "io/output/move_advice.h"

namespace nimsum {

namespace {

void store_position(const GamePointer& game, const OwnedPosition& drawn, Batch& batch) {
  const Position position = drawn.position();
  batch.store(game, position.piles,
              {position.limit != 0 ? std::optional(position.limit) : std::nullopt,
               position.set.empty() ? std::nullopt : std::optional(position.set)},
              0);
}

}  // namespace

std::string solve_to_text(const GamePointer& game, std::span<const OwnedPosition> positions,
                          const Style& style, ResultWriter& writer) {
  Batch batch;
  for (const OwnedPosition& position : positions) store_position(game, position, batch);
  std::string text;
  Solution solution;
  Bytes rows;
  for (const Segment& segment : batch.segments()) {
    for (std::size_t done = 0; done < segment.run.games; rows.clear()) {
      const Slice slice{batch, segment, segment.first + done,
                        segment.run.slice(done, segment.run.games - done)};
      done += with_move_advice(style, [&] {
        solution.solve(slice, style.needs_first_move());
        return writer.write(solution, rows);
      });
      writer.flush(rows);
      text += view(rows);
    }
  }
  return text;
}

bool PositionWriter::add(const OwnedPosition& drawn) {
  constexpr std::size_t kBatchPiles = std::size_t{1} << 15;
  store_position(game_, drawn, batch_);
  piles_ += drawn.piles.size();
  if (piles_ + batch_.games() * drawn.set.size() < kBatchPiles) return false;
  write_batch();
  return true;
}

std::uint64_t PositionWriter::finish() {
  write_batch();
  writer_->finish();
  return writer_->bytes();
}

void PositionWriter::write_batch() {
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
  piles_ = 0;
}

}  // namespace nimsum
