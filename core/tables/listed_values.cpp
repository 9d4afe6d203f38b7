#include "core/tables/listed_values.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/hints.h"

namespace nimsum {

GrundyValue ListedValues::known(Pile size) const {
  if (size < small_.size()) return small_[size];
  const auto found = large_.find(size);
  return found == large_.end() ? kUnknown : found->second;
}

GrundyValue ListedValues::of(std::span<const Pile> heaps) {
  new_values_ = 0;
  GrundyValue sum = 0;
  for (const Pile size : heaps) {
    if (known(size) == kUnknown) compute(size);
    sum ^= known(size);
  }
  return sum;
}

// Searches depth first with an explicit stack, since a line of play can be millions of moves long.
void ListedValues::compute(Pile size) {
  open_.clear();
  options_.keep_first(0);
  pending_.assign(1, size);
  while (!pending_.empty() || !open_.empty()) {
    if (!open_.empty() && open_.back().height == pending_.size()) {
      close();
      continue;
    }
    const Pile next = pending_.back();
    pending_.pop_back();
    if (known(next) == kUnknown) open(next);
  }
}

// Lists a heap's options and pushes their pieces of unknown value. The smallest piece is evaluated
// first, which keeps the stack shallow when a heap has very many options.
void ListedValues::open(Pile size) {
  constexpr std::size_t kHeldPerHeap = 16;
  if (++new_values_ > table_limit_ || options_.total_piles() / kHeldPerHeap > table_limit_) {
    // Estimate the total number of heaps from how many were needed to get from `top` down to
    // `size`.
    const Pile top = open_.empty() ? size : open_[0].size;
    const bool hopeless = Uint128{top} * new_values_ / (Uint128{top - size} + 1) > Pile{1} << 32;
    throw LimitError(
        str::format("these piles lead to more heaps than the table limit of {}; {}", table_limit_,
                    hopeless ? str::format("a pile of {} is past any limit under this rule, and {}",
                                           top, hint::kUseFormulaOrPeriod)
                             : std::string(hint::kRaiseTableLimit)));
  }
  const OpenHeap heap{size, options_.size(), pending_.size()};
  rule_.add_options(size, options_);
  for (std::size_t i = heap.first_option; i < options_.size(); ++i) {
    budget_.spend(1 + options_[i].size());
    for (const Pile piece : options_[i]) {
      if (known(piece) == kUnknown) pending_.push_back(piece);
    }
  }
  std::sort(pending_.begin() + static_cast<std::ptrdiff_t>(heap.height), pending_.end(),
            std::greater());
  open_.push_back(heap);
}

void ListedValues::close() {
  constexpr Pile kSmallSizes = Pile{1} << 22;
  const OpenHeap heap = open_.back();
  open_.pop_back();
  values_.clear();
  for (std::size_t i = heap.first_option; i < options_.size(); ++i) {
    GrundyValue& value = values_.emplace_back();
    for (const Pile piece : options_[i]) value ^= known(piece);
  }
  options_.keep_first(heap.first_option);
  if (heap.size < kSmallSizes && heap.size >= small_.size()) small_.resize(heap.size + 1, kUnknown);
  (heap.size < kSmallSizes ? small_[heap.size] : large_[heap.size]) = mex(values_);
}

}  // namespace nimsum
