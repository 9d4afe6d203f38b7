// Detects duplicate positions by their 64-bit fingerprints.
#pragma once

#include <bit>
#include <set>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// Returns a hash of the position, which is never 0. It ignores the order of the set, and also the
// order of the piles if that does not matter to the game.
std::uint64_t fingerprint(const Game& game, const Position& position);

// A hash set of fingerprints. A collision can, very rarely, make a new position look like a
// duplicate, but a real duplicate is never missed.
class PositionSet {
 public:
  // Must be called only while the set is empty.
  void reserve(std::size_t size) {
    slots_.resize(std::max(slots_.size(), std::bit_ceil(2 * size)));
  }

  // Returns false if the fingerprint was already present.
  bool insert(std::uint64_t print);
  [[nodiscard]] bool contains(std::uint64_t print) const { return slots_[slot_of(print)] != 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  [[nodiscard]] std::size_t slot_of(std::uint64_t print) const;

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(64);  // at most half in use
  std::size_t size_ = 0;
};

// Counts distinct positions in constant memory, by keeping only the kKept smallest fingerprints. Up
// to that many the count is exact. Beyond it, their density gives an estimate within about 1%.
class DistinctCounter {
 public:
  void add(std::uint64_t print);
  [[nodiscard]] std::uint64_t count() const;

 private:
  static constexpr std::size_t kKept = 16384;

  std::set<std::uint64_t> least_;
  std::uint64_t bound_ = UINT64_MAX;  // the largest of `least_`, once it has overflowed
};

}  // namespace nimsum
