// Writes generated positions, or their results, through the same writers as games that were read.
#pragma once

#include "core/generate/recipe.h"
#include "io/formats/common/game_writer.h"
#include "io/formats/common/result_writer.h"

namespace nimsum {

// Solves the positions, and returns the results as the `solve` command would write them. Throws
// GameError.
std::string solve_to_text(const GamePointer& game, std::span<const OwnedPosition> positions,
                          const Style& style, ResultWriter& writer);

// Collects positions of one rule into batches, and writes each batch with a GameWriter.
class PositionWriter {
 public:
  PositionWriter(std::unique_ptr<GameWriter> writer, GamePointer game)
      : writer_(std::move(writer)), game_(std::move(game)) {}

  // Returns true if this position filled a batch, which was then written.
  bool add(const OwnedPosition& drawn);
  // Writes the remaining positions and finishes the file. Returns the total number of bytes, before
  // any compression.
  std::uint64_t finish();

 private:
  void write_batch();

  std::unique_ptr<GameWriter> writer_;
  GamePointer game_;
  Batch batch_;
  std::size_t piles_ = 0;  // the total number of piles in `batch_`
  Bytes text_;
};

}  // namespace nimsum
