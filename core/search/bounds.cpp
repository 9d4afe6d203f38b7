#include "core/search/bounds.h"

#include <algorithm>
#include <numeric>

#include "core/base/format.h"
#include "core/base/hints.h"

namespace nimsum {
namespace {

// One step is the cost of examining one move. Storing a position is charged this many steps, so
// that the step limit also bounds memory.
constexpr std::uint64_t kStepsPerNode = 64;
// Long positions are slower, so the whole cost is charged again for every this many piles.
constexpr std::uint64_t kPilesPerStep = 16;
constexpr std::uint64_t kMostNodes = std::uint64_t{1} << 31;

std::uint64_t sum_of(const std::vector<std::uint64_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
}

[[noreturn]] void refuse_at_any_limit() {
  throw LimitError(std::string(hint::kNoSearchLimitSuffices));
}

}  // namespace

SearchBudget::SearchBudget(std::uint64_t limit)
    : limit_(limit), most_nodes_(std::min(limit / kStepsPerNode, kMostNodes)) {}

std::uint32_t SearchBudget::add_pile(Pile size) {
  constexpr Pile kCheapPile = Pile{1} << 17;  // two piles of this size exceed any limit
  if ((real_stones_ += size) > kMostNodes) refuse_at_any_limit();
  if (real_stones_ > most_nodes_) size = std::min(size, kCheapPile);
  stones_ += size;
  return static_cast<std::uint32_t>(size);
}

// ways[s] counts the sorted choices for the piles so far in which the largest pile is s.
std::uint64_t SearchBudget::nodes_below(Node node) {
  std::vector<std::uint64_t> ways{1};
  for (const std::uint32_t size : node) {
    ways.resize(std::size_t{size} + 1);
    std::partial_sum(ways.begin(), ways.end(), ways.begin());
    if (sum_of(ways) > kMostNodes) break;
  }
  return sum_of(ways);
}

std::uint64_t SearchBudget::partitions(std::span<const std::uint64_t> weights,
                                       std::uint64_t total) const {
  if (total > std::max(2 * most_nodes_, kCheapTotal)) return most_nodes_ + 1;
  std::vector<std::uint64_t> ways(total + 1);
  ways[0] = 1;
  for (const std::uint64_t weight : weights) {
    for (std::uint64_t sum = weight; sum <= total; ++sum) ways[sum] += ways[sum - weight];
    if (sum_of(ways) > kMostNodes) break;
  }
  return sum_of(ways);
}

void SearchBudget::admit(std::uint64_t nodes, std::uint64_t moves, std::uint64_t piles) const {
  if (nodes > kMostNodes) refuse_at_any_limit();
  admit_steps(std::max(Uint128{nodes} * (moves + kStepsPerNode) * (1 + piles / kPilesPerStep),
                       real_stones_ * kStepsPerNode));
}

void SearchBudget::admit_steps(Uint128 steps) const {
  if (steps <= limit_) return;
  if (steps > UINT64_MAX) refuse_at_any_limit();
  throw LimitError(str::format("this position needs a search past the limit of {} steps; {}",
                               limit_, hint::kRaiseSearchLimit));
}

}  // namespace nimsum
