#pragma once

#include <optional>

#include "core/model/nim_digest.h"
#include "io/batch/batch.h"

namespace nimsum {

// Returns the XOR and the OR of the piles, which NimDigest::add needs.
FoldedBits fold_piles(Simd simd, const Numbers& piles);

// Accumulates a game whose numbers arrive in parts, possibly over many blocks.
class OpenGame {
 public:
  OpenGame(Simd simd, std::size_t most_piles) : simd_(simd), most_piles_(most_piles) {}

  // Begins a new game. If `digest` is set, a long game is reduced to a NimDigest as it arrives,
  // instead of being stored in full.
  void start(bool digest);

  // Both functions throw BadRecord if the total exceeds `most_piles`. `bits` is the result of
  // `fold_piles` if the caller already has it. Members are the elements of the game's set.
  void add_piles(const Numbers& piles, std::optional<FoldedBits> bits);
  void add_members(const Numbers& members);

  [[nodiscard]] std::uint64_t pile_count() const { return pile_count_; }
  [[nodiscard]] std::span<const Pile> members() const { return members_.span(); }

  // Adds the completed game to `batch`.
  void close(Batch& batch, const GamePointer& game, const Extras& extras, Origin origin,
             Locator& locator);
  void close(Batch& batch, const GamePointer& game, const Extras& extras, Location location);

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
