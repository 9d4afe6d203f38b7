#include "core/tables/tabulator.h"

#include <algorithm>
#include <bit>

namespace nimsum {

Tabulator::Tabulator(const HeapRule& rule, Play play, Simd simd, Pile last_heap)
    : play_(play), seen_(3) {
  rule.each_take(last_heap, [this](const Take& take) {
    if (take.leaves_none) emptying_takes_.push_back(static_cast<std::uint32_t>(take.amount));
    if (take.leaves_one) shrinking_takes_.push_back(static_cast<std::uint32_t>(take.amount));
    largest_take_ = take.amount;
    return true;
  });
  if (rule.splits()) splits_.emplace(rule, simd);
}

void Tabulator::extend(std::size_t count, std::uint64_t work_limit) {
  values_.reserve(count);
  if (splits_) splits_->reserve(count);
  while (values_.size() < count && work() < work_limit) {
    if (values_.size() % TakeBitsets::kWindow == 0) choose_method();
    const GrundyValue value = next_value();
    if (value + 1 == seen_.size()) seen_.resize(2 * std::size_t{value} + 1);
    if (value >= TakeBitsets::kMostValues) bitsets_.reset();
    if (bitsets_) bitsets_->add(values_.size(), value);
    values_.push_back(value);
    if (splits_) splits_->add(values_);
    work_ += (bitsets_ ? bitset_work(values_.size()) : playable_count_) + value + 1;
  }
}

std::uint64_t Tabulator::bitset_work(std::size_t heap) const {
  return TakeBitsets::work_per_heap(std::min<Pile>(heap, largest_take_)) + seen_.size();
}

// Chooses between bit sets and trying each take. This runs at fixed heap sizes, so that `work()`
// does not depend on the increments in which the table grew.
void Tabulator::choose_method() {
  const bool values_fit = seen_.size() <= TakeBitsets::kMostValues + 1;
  if (!values_fit || bitset_work(values_.size() + TakeBitsets::kWindow) >= playable_count_)
    return bitsets_.reset();
  if (!bitsets_) bitsets_.emplace(shrinking_takes_);
  bitsets_->begin_window(values_);
}

void Tabulator::mark_unsplit_options() {
  const std::size_t heap = values_.size();
  std::fill(seen_.begin(), seen_.end(), 0);
  if (heap <= largest_take_ &&
      std::binary_search(emptying_takes_.begin(), emptying_takes_.end(), heap)) {
    seen_[values_[0]] = 1;
  }
  if (playable_count_ < shrinking_takes_.size() && shrinking_takes_[playable_count_] < heap)
    ++playable_count_;
  if (bitsets_) return bitsets_->mark_options(heap, seen_);
  const GrundyValue* end = values_.data() + heap;
  std::uint8_t* seen = seen_.data();
#pragma GCC unroll 4
  for (const std::uint32_t take : std::span(shrinking_takes_.data(), playable_count_)) {
    seen[*(end - take)] = 1;
  }
}

GrundyValue Tabulator::next_value() {
  mark_unsplit_options();
  if (play_ == Play::misere) return seen_[0] != 0 || seen_[1] == 0 ? 1 : 0;
  if (splits_) return splits_->mex(values_, seen_);
  return static_cast<GrundyValue>(std::find(seen_.begin(), seen_.end(), 0) - seen_.begin());
}

}  // namespace nimsum
