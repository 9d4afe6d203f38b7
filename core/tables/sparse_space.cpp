#include "core/tables/sparse_space.h"

#include <algorithm>

#include "core/base/buffer.h"
#include "core/base/walsh_hadamard.h"

namespace nimsum {
namespace {

// The cost of a scan, in the steps that `work()` counts.
constexpr std::uint64_t kStepsToStartScan = 16;
constexpr std::uint64_t kPairsInStep = 16;

}  // namespace

SparseSpace::SparseSpace(const HeapRule& rule, Simd simd)
    : rule_(rule), scan_(kernels::pair_scan(simd)) {
  for (const Take& take : rule.takes) {
    if (!take.leaves_two) continue;
    takes_.push_back(take.amount);
    if ((take.amount - takes_.front()) % 2 != 0) takes_share_parity_ = false;
  }
}

void SparseSpace::reserve(std::size_t heaps) {
  if (heaps <= capacity_) return;
  bytes_.resize(heaps + kPadding);
  mirror_.resize(capacity_ + kPadding);
  mirror_.insert(mirror_.begin(), heaps - capacity_, 0);
  capacity_ = heaps;
}

GrundyValue SparseSpace::mex(std::span<const GrundyValue> values, std::span<std::uint8_t> seen) {
  const std::size_t heap = values.size();
  for (const Pile take : takes_) {
    if (take >= heap) break;
    if (all_bits_ <= UINT8_MAX) {
      mark_rare_splits(bytes_.data(), heap - take, seen.data());
    } else {
      mark_rare_splits(values.data(), heap - take, seen.data());
    }
  }
  // Two equal halves have the XOR 0, so the loop above may have marked 0 even if the rule forbids
  // equal splits. If 0 is a rare value (see sparse_space.h), clear the mark. `has_split` below then
  // decides, and it skips equal halves.
  if (rule_.unequal_splits && is_rare(heap, 0)) seen[0] = 0;
  GrundyValue value = 0;
  while (seen[value] != 0 || (is_rare(heap, value) && has_split(values, value))) ++value;
  return value;
}

template <class Stored>
// NOLINTNEXTLINE(readability-non-const-parameter): it is written through.
void SparseSpace::mark_rare_splits(const Stored* values, std::size_t rest, std::uint8_t* seen) {
  std::span<const RareHeap> parts = rare_;
  while (!parts.empty() && parts.back().size >= rest) parts = parts.first(parts.size() - 1);
  const Stored* whole = values + rest;
#pragma GCC unroll 4
  for (const RareHeap part : parts) seen[part.value ^ *(whole - part.size)] = 1;
  work_ += rare_.size() + 1;
}

bool SparseSpace::has_split(std::span<const GrundyValue> values, GrundyValue value) {
  for (const Pile take : takes_) {
    if (take >= values.size()) break;
    if (has_split_of(values, values.size() - take, value)) return true;
  }
  return false;
}

// The scan compares only low bytes, so a match must be confirmed if any value exceeds a byte.
bool SparseSpace::has_split_of(std::span<const GrundyValue> values, std::size_t rest,
                               GrundyValue value) {
  const std::size_t last = rule_.split_count(rest);
  const bool bytes_suffice = (all_bits_ | value) <= UINT8_MAX;
  for (std::size_t left = 1;; ++left) {
    const std::size_t passed = scan_(&bytes_[left], &mirror_[capacity_ - 1 - (rest - left)],
                                     last + 1 - left, static_cast<std::uint8_t>(value));
    work_ += kStepsToStartScan + passed / kPairsInStep;
    left += passed;
    if (left > last) return false;
    if (bytes_suffice || (values[left] ^ values[rest - left]) == value) return true;
  }
}

void SparseSpace::add(std::span<const GrundyValue> values) {
  const std::size_t heap = values.size() - 1;
  const GrundyValue value = values.back();
  bytes_[heap] = mirror_[capacity_ - 1 - heap] = static_cast<std::uint8_t>(value);
  all_bits_ |= value;
  if (heap > 0 && is_rare(heap, value)) rare_.push_back({static_cast<std::uint32_t>(heap), value});
  if (heap == next_choice_) choose_mask(values);
}

// Chooses the mask that makes the fewest heaps rare. This runs at fixed heap sizes, so that
// `work()` does not depend on the increments in which the table grew.
void SparseSpace::choose_mask(std::span<const GrundyValue> values) {
  next_choice_ *= 2;
  std::vector<std::int64_t> surplus(2 * std::bit_ceil(std::size_t{all_bits_} + 1));
  for (std::size_t heap = 1; heap < values.size(); ++heap) ++surplus[key(heap, values[heap])];
  walsh_hadamard(std::span(surplus));
  const std::uint64_t former = mask_;
  for (std::size_t mask = 0; mask < surplus.size(); mask += takes_share_parity_ ? 1 : 2) {
    if (surplus[mask] < surplus[mask_]) mask_ = mask;
  }
  if (mask_ == former) return;
  rare_.clear();
  for (std::uint32_t heap = 1; heap < values.size(); ++heap) {
    if (is_rare(heap, values[heap])) rare_.push_back({heap, values[heap]});
  }
}

}  // namespace nimsum
