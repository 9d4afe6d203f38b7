#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/types.h"

namespace nimsum {

struct FoldedBits {
  Pile sum = 0;  // the XOR of the piles
  Pile any = 0;  // the bitwise OR of the piles
};

template <class T>
FoldedBits fold_bits(std::span<const T> piles) {
  FoldedBits bits;
  for (const T size : piles) bits = {bits.sum ^ size, bits.any | size};
  return bits;
}

// Shrinks a stream of Nim piles to at most 67 with the same verdict, sum and first winning move.
//
// That move is on the first pile that has the sum's top bit, so it is enough to keep the first pile
// with each bit. Misere play also asks whether two piles exceed 1, so the first two such are kept.
// One last pile stands for the sum of all the others.
class NimDigest {
 public:
  // Adds the next piles of the stream. `bits` must equal `fold_bits(piles)`.
  template <class T>
  void add(std::span<const T> piles, FoldedBits bits) {
    rest_ ^= bits.sum;
    for (std::size_t i = 0; i < piles.size() && matters(bits.any); ++i) {
      if (matters(piles[i])) keep(piles[i], count_ + i);
    }
    count_ += piles.size();
  }

  [[nodiscard]] std::vector<Pile> piles() const {
    std::vector<Pile> all = kept_;
    all.push_back(rest_);
    return all;
  }

  // Returns the original index of each kept pile. The last element of `piles()` has no entry,
  // because it is synthetic and the first winning move is never on it.
  [[nodiscard]] const std::vector<std::uint32_t>& original_indices() const { return indices_; }

 private:
  [[nodiscard]] bool matters(Pile size) const {
    return (size & ~bits_seen_) != 0 || (size > 1 && above_one_ < 2);
  }

  void keep(Pile size, std::size_t index) {
    kept_.push_back(size);
    indices_.push_back(static_cast<std::uint32_t>(index));
    rest_ ^= size;
    bits_seen_ |= size;
    above_one_ += size > 1 ? 1 : 0;
  }

  std::vector<Pile> kept_;
  std::vector<std::uint32_t> indices_;
  Pile rest_ = 0;
  Pile bits_seen_ = 0;
  std::size_t above_one_ = 0;
  std::size_t count_ = 0;
};

}  // namespace nimsum
