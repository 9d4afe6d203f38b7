#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/kernels/pair_scan.h"
#include "core/model/heap_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// Finds the least value that no split of a heap has, without looking at most splits.
//
// A value is rare if it has an even number of bits under a mask, and otherwise common. Two common
// parts make a rare value, so the few splits with a rare part give every common value there is.
// Each rare value below the first gap is then looked for among all splits, and usually turns up at
// once. Any mask is exact; a good one makes few heaps rare.
class SparseSpace {
 public:
  SparseSpace(const HeapRule& rule, Simd simd);

  // Makes room for this many heaps.
  void reserve(std::size_t heaps);

  // The value of the heap that follows `values`. `seen` marks those of its other options, and has
  // room for the XOR of any two values and one more.
  GrundyValue mex(std::span<const GrundyValue> values, std::span<std::uint8_t> seen);

  // Takes note of the last of `values`.
  void add(std::span<const GrundyValue> values);

  // Steps so far, each about as long as looking at one split. The same under every kernel set.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct RareHeap {
    std::uint32_t size;
    GrundyValue value;
  };

  // The lowest bit is the parity of the stones that a split shares out, which some games need.
  [[nodiscard]] std::uint64_t key(std::size_t heap, GrundyValue value) const {
    return std::uint64_t{value} << 1 | ((heap + takes_.front()) & 1);
  }
  [[nodiscard]] bool is_rare(std::size_t heap, GrundyValue value) const {
    return __builtin_parityll(key(heap, value) & mask_) == 0;
  }

  template <class Stored>
  void mark_rare_splits(const Stored* values, std::size_t rest, std::uint8_t* seen);
  bool has_split(std::span<const GrundyValue> values, GrundyValue value);
  bool has_split_of(std::span<const GrundyValue> values, std::size_t rest, GrundyValue value);
  void choose_mask(std::span<const GrundyValue> values);

  const HeapRule& rule_;
  kernels::PairScan scan_;
  std::vector<Pile> takes_;  // the amounts that may split a heap
  bool takes_share_parity_ = true;

  std::uint64_t mask_ = 0;
  std::size_t next_choice_ = 32;
  std::vector<RareHeap> rare_;

  // The low byte of each value, forwards and backwards, so that a scan reads both parts forwards.
  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint8_t> mirror_;
  std::size_t capacity_ = 0;
  GrundyValue all_bits_ = 0;

  std::uint64_t work_ = 0;
};

}  // namespace nimsum
