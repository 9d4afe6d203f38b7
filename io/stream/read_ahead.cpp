#include "io/stream/read_ahead.h"

#include <algorithm>

#include "io/base/error.h"

namespace nimsum {

void ReadAhead::fetch(std::uint64_t block, Excerpt& excerpt) {
  constexpr std::uint64_t kLargestBlock = std::uint64_t{1} << 20;
  constexpr std::uint64_t kLeastMargin = 512;
  constexpr std::uint64_t kCacheLine = 64;
  excerpt.bytes.clear();
  std::unique_lock lock(mutex_);
  if (blocks_ == 0 || mapped_ || last_size_ > kLargestBlock) return;
  const std::uint64_t between = block - blocks_;
  const std::uint64_t margin = std::min(last_size_ / 2, (between + 1) * (kLeastMargin + spread_));
  const std::uint64_t begin = end_ + between * last_size_ - margin;
  const std::uint64_t size = last_size_ + 2 * margin + kCacheLine;
  lock.unlock();
  input_.read_at(begin - begin % kCacheLine, size, excerpt);
  try {
    input_.check();
  } catch (const Error&) {
    excerpt.bytes.clear();  // the block's own read meets it again, in its turn
  }
}

void ReadAhead::count_block() {
  const std::scoped_lock lock(mutex_);
  const std::uint64_t size = input_.offset() - end_;
  const auto [smaller, larger] = std::minmax(size, last_size_);
  if (blocks_++ > 0) spread_ = std::max(larger - smaller, spread_ - spread_ / 8);
  last_size_ = size;
  end_ += size;
  mapped_ = input_.is_being_mapped();
}

}  // namespace nimsum
