#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/kernels/pair_scan.h"
#include "core/model/heap_rule.h"
#include "core/tables/table.h"

namespace nimsum {

// Computes the Grundy value of a heap that can split, without examining most of its splits. This is
// the "sparse space" method for octal games.
//
// A value is called rare if it has an even number of bits in common with a mask, and otherwise
// common. The XOR of two common values is rare, so every split with a common value has a rare
// piece, and those few splits are enumerated directly. Each rare value below the first missing
// common value is then searched for among all splits, and is usually found quickly. Any mask gives
// correct results; a good mask makes few heaps rare.
class SparseSpace {
 public:
  SparseSpace(const HeapRule& rule, Simd simd);

  // Reserves capacity for this many heaps.
  void reserve(std::size_t heaps);

  // Returns the value of the next heap, whose size is `values.size()`. `seen` must mark the values
  // of its options that do not split, and must have an entry for the XOR of any two values, plus
  // one spare entry.
  GrundyValue mex(std::span<const GrundyValue> values, std::span<std::uint8_t> seen);

  // Records the last element of `values`, which was just computed.
  void add(std::span<const GrundyValue> values);

  // Returns the steps taken so far. A step takes about as long as examining one split. The count
  // does not depend on the SIMD level.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct RareHeap {
    std::uint32_t size;
    GrundyValue value;
  };

  // Returns the bits to which the mask applies: the value, followed by the parity of the number of
  // stones that a split divides. Some games have few rare heaps only if that parity is included.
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

  // The low byte of each value, in order and reversed, so that a scan of splits can read the values
  // of both pieces forwards.
  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint8_t> mirror_;
  std::size_t capacity_ = 0;
  GrundyValue all_bits_ = 0;

  std::uint64_t work_ = 0;
};

}  // namespace nimsum
