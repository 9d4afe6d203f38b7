#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/tables/table.h"

namespace nimsum {

// Finds the values of a heap's options when the set of takes is large and dense.
//
// Each value has a bit set of the heaps that can move to it. A heap ORs the set of takes, shifted
// by its own size, into the bit set of its value, which handles over a hundred amounts in one
// instruction. The bit sets cover a window of heaps at a time, so that they stay in the cache.
class TakeBitsets {
 public:
  static constexpr std::size_t kWindow = std::size_t{1} << 15;
  static constexpr std::size_t kMostValues = 1024;

  // The takes are in rising order, and outlive this.
  explicit TakeBitsets(std::span<const std::uint32_t> takes) : takes_(takes) {}

  // The steps that a heap costs if its takes go up to this one. Each is about as long as looking at
  // one option.
  static std::uint64_t work_per_heap(std::uint64_t largest_take) {
    return (largest_take + kWindow) / 256;
  }

  // Begins the window of the heaps that follow `values`, whose count is a multiple of kWindow. All
  // values are below kMostValues.
  void begin_window(std::span<const GrundyValue> values);
  // Takes note of a heap of the window, or of an earlier one.
  void add(std::size_t heap, GrundyValue value);
  // Marks the values of those heaps above 0 that one take leaves of this one.
  void mark_options(std::size_t heap, std::span<std::uint8_t> seen) const;

 private:
  // The padding keeps the same byte of each bit set in a different set of the cache.
  static constexpr std::size_t kStride = kWindow / 8 + 64;

  std::span<const std::uint32_t> takes_;
  std::size_t copied_takes_ = 0;
  std::array<std::vector<std::uint8_t>, 8> shifted_takes_;  // by 0 to 7 bits
  std::size_t first_ = 0;                                   // heap of the window
  std::vector<std::uint8_t> reach_;                         // kStride bytes for each value
};

}  // namespace nimsum
