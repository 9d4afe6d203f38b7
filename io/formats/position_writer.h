// Writing games that were made up and not read, or their results.
#pragma once

#include "core/generate/recipe.h"
#include "io/formats/common/game_writer.h"
#include "io/formats/common/result_writer.h"

namespace nimsum {

// Their results, as `solve` writes them. Throws GameError.
std::string solve_to_text(const GamePointer& game, std::span<const OwnedPosition> positions,
                          const Style& style, ResultWriter& writer);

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
  std::size_t piles_ = 0;  // in the batch
  Bytes text_;
};

}  // namespace nimsum
