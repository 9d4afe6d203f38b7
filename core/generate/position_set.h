// Telling positions apart by their fingerprints.
#pragma once

#include <bit>
#include <set>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// The same for any order of the set, and of the piles where their order does not matter. Never 0.
std::uint64_t fingerprint(const Game& game, const Position& position);

// Two positions with one fingerprint count as one. So a new position may, very rarely, be taken for
// an old one, but never the other way round.
class PositionSet {
 public:
  // For an empty set.
  void reserve(std::size_t size) {
    slots_.resize(std::max(slots_.size(), std::bit_ceil(2 * size)));
  }

  // False if it was there.
  bool insert(std::uint64_t print);
  [[nodiscard]] bool contains(std::uint64_t print) const { return slots_[slot_of(print)] != 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  [[nodiscard]] std::size_t slot_of(std::uint64_t print) const;

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(64);  // at most half in use
  std::size_t size_ = 0;
};

// Counts different positions in constant memory. Past the fingerprints that it keeps, how close the
// least of them lie tells the count to about 1%.
class DistinctCounter {
 public:
  void add(std::uint64_t print);
  [[nodiscard]] std::uint64_t count() const;

 private:
  static constexpr std::size_t kKept = 16384;

  std::set<std::uint64_t> least_;
  std::uint64_t bound_ = UINT64_MAX;  // the largest of those, once they are all there
};

}  // namespace nimsum
