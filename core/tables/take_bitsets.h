#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/tables/table.h"

namespace nimsum {

// Finds the values of a heap's options when the set of takes is large and dense.
//
// For each value, a bit set marks the heaps that can move to a heap of that value. When a heap's
// value is known, the set of takes is shifted by the heap's size and ORed into that value's bit
// set, which handles over a hundred takes per instruction. The bit sets cover one window of heaps
// at a time, so that they stay in the cache.
class TakeBitsets {
 public:
  static constexpr std::size_t kWindow = std::size_t{1} << 15;
  static constexpr std::size_t kMostValues = 1024;

  // `takes` must be in ascending order, and must outlive this object.
  explicit TakeBitsets(std::span<const std::uint32_t> takes) : takes_(takes) {}

  // Returns the cost of one heap, in steps that each take about as long as examining one option.
  static std::uint64_t work_per_heap(std::uint64_t largest_take) {
    return (largest_take + kWindow) / 256;
  }

  // Starts a new window at heap `values.size()`, which must be a multiple of kWindow. All values
  // must be below kMostValues.
  void begin_window(std::span<const GrundyValue> values);
  // Records the value of a heap in the current window or before it.
  void add(std::size_t heap, GrundyValue value);
  // Marks in `seen` the value of each non-empty heap that one take can leave from `heap`.
  void mark_options(std::size_t heap, std::span<std::uint8_t> seen) const;

 private:
  // The 64 bytes of padding map the same offset of different bit sets to different cache sets.
  static constexpr std::size_t kStride = kWindow / 8 + 64;

  std::span<const std::uint32_t> takes_;
  std::size_t copied_takes_ = 0;
  std::array<std::vector<std::uint8_t>, 8> shifted_takes_;  // the takes as bits, shifted by 0 to 7
  std::size_t window_start_ = 0;                            // the first heap of the window
  std::vector<std::uint8_t> reach_;  // one bit set of kStride bytes per value
};

}  // namespace nimsum
