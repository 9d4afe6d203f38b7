// From games that were made up to batches, and through those to a file.
#pragma once

#include "core/generate/recipe.h"
#include "io/formats/contract/game_writer.h"

namespace nimsum {

void store_drawn(const GamePointer& game, const OwnedPosition& drawn, Batch& batch);

class PositionWriter {
 public:
  PositionWriter(std::unique_ptr<GameWriter> writer, GamePointer game)
      : writer_(std::move(writer)), game_(std::move(game)) {}

  // True if that filled a batch.
  bool add(const OwnedPosition& drawn);
  // Gives the number of bytes.
  std::uint64_t finish();

 private:
  void write_batch();

  std::unique_ptr<GameWriter> writer_;
  GamePointer game_;
  Batch batch_;
  Bytes text_;
};

}  // namespace nimsum
