#pragma once

#include <optional>

#include "core/model/nim_digest.h"
#include "io/batch/batch.h"

namespace nimsum {

// The bits that a digest needs of these piles.
FoldedBits fold_piles(Simd simd, const Numbers& piles);

// A game that arrives in pieces, perhaps over many blocks.
class OpenGame {
 public:
  OpenGame(Simd simd, std::size_t most_piles) : simd_(simd), most_piles_(most_piles) {}

  // With `digest`, a long game is summed up as it comes instead of kept.
  void start(bool digest);

  // These throw BadRecord past the limit on piles. `bits` are those of the piles, if they are
  // known.
  void add_piles(const Numbers& piles, std::optional<FoldedBits> bits);
  void add_members(const Numbers& members);

  [[nodiscard]] std::uint64_t pile_count() const { return pile_count_; }
  [[nodiscard]] std::span<const Pile> members() const { return members_.span(); }

  void close(Batch& batch, const GamePointer& game, const Extras& extras, Origin origin,
             Locator& locator);
  void close(Batch& batch, const GamePointer& game, const Extras& extras, Location place);

 private:
  Simd simd_;
  std::size_t most_piles_;
  bool may_digest_ = false;
  std::optional<NimDigest> digest_;
  std::uint64_t pile_count_ = 0;
  Buffer<Pile> piles_;
  Buffer<Pile> members_;
};

}  // namespace nimsum
