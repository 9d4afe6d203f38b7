#include "core/tables/take_bitsets.h"

#include <algorithm>

#include "core/base/fast_path.h"

namespace nimsum {
namespace {

void or_bytes(std::uint8_t* __restrict to, const std::uint8_t* __restrict from, std::size_t count) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; ++i) to[i] |= from[i];
}

}  // namespace

void TakeBitsets::begin_window(std::span<const GrundyValue> values) {
  count_use(FastPath::take_bitsets);
  window_start_ = values.size();
  const std::size_t reach = std::min<std::size_t>(window_start_, takes_.back()) + kWindow;
  for (std::vector<std::uint8_t>& bits : shifted_takes_) bits.resize(reach / 8 + 2);
  for (; copied_takes_ < takes_.size() && takes_[copied_takes_] < reach; ++copied_takes_) {
    for (std::size_t shift = 0; shift < 8; ++shift) {
      const std::size_t bit = takes_[copied_takes_] + shift;
      shifted_takes_.at(shift)[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
    }
  }
  std::ranges::fill(reach_, 0);
  for (std::size_t heap = window_start_ - std::min<std::size_t>(window_start_ - 1, takes_.back());
       heap < window_start_; ++heap)
    add(heap, values[heap]);
}

void TakeBitsets::add(std::size_t heap, GrundyValue value) {
  if (value * kStride >= reach_.size()) reach_.resize((value + 1) * kStride);
  // `begin` and `end` are byte offsets from heap 0. Byte 0 of the shifted takes lines up with the
  // byte that holds the bit of `heap`.
  const std::size_t begin = std::max(heap, window_start_) / 8;
  const std::size_t end = (window_start_ + kWindow) / 8;
  or_bytes(&reach_[value * kStride + begin - window_start_ / 8],
           &shifted_takes_.at(heap % 8)[begin - heap / 8], end - begin);
}

void TakeBitsets::mark_options(std::size_t heap, std::span<std::uint8_t> seen) const {
  const std::size_t byte = (heap - window_start_) / 8;
  for (std::size_t value = 0; value < reach_.size() / kStride; ++value)
    seen[value] |= static_cast<std::uint8_t>(reach_[value * kStride + byte] >> heap % 8 & 1U);
}

}  // namespace nimsum
