#include "core/model/heap_rule.h"

#include <algorithm>

#include <cassert>
#include <optional>

#include "core/base/compose.h"
#include "core/model/game.h"

namespace nimsum {
namespace {

bool is_square(Pile number) {
  Pile root = 0;
  for (Pile bit = Pile{1} << 31; bit > 0; bit /= 2)
    root |= (root | bit) * (root | bit) <= number ? bit : 0;
  return root * root == number;
}

std::optional<Take> find_take(const HeapRule& rule, Pile amount) {
  const auto listed = std::lower_bound(rule.takes.begin(), rule.takes.end(), amount,
                                       [](const Take& take, Pile n) { return take.amount < n; });
  if (listed != rule.takes.end() && listed->amount == amount) return *listed;
  if (amount == 0 || rule.series == Series::none) return std::nullopt;
  if (rule.series == Series::squares && !is_square(amount)) return std::nullopt;
  return Take{amount};
}

std::string why_not_taken(const HeapRule& rule, Pile amount) {
  if (amount == 0) return "a move takes at least 1";
  if (rule.unequal_splits) return "a move splits a pile and takes nothing";
  if (rule.series == Series::squares) return compose("a move takes a square, not {}", amount);
  return compose("{} is not an amount that may be taken", amount);
}

std::string why_not_left(const Take& take, const Part& part) {
  if (part.split != 0) {
    return take.leaves_two ? "" : compose("taking {} may not split the pile", take.amount);
  }
  if (take.may_leave_unsplit(part.left)) return {};
  if (take.amount == 0) return "a move that takes nothing must split the pile";
  if (part.left == 0) return compose("taking {} may not empty the pile", take.amount);
  return compose("taking {} may not leave the rest as one pile", take.amount);
}

}  // namespace

std::vector<Pile> sorted_set(std::vector<Pile> members) {
  std::sort(members.begin(), members.end());
  members.erase(std::unique(members.begin(), members.end()), members.end());
  return members;
}

HeapRule HeapRule::subtraction(std::span<const Pile> set) {
  assert(std::ranges::adjacent_find(set, std::greater_equal()) == set.end());
  HeapRule rule;
  rule.takes.reserve(set.size());
  for (const Pile amount : set) rule.takes.push_back({amount});
  return rule;
}

bool HeapRule::splits() const {
  return std::any_of(takes.begin(), takes.end(), [](const Take& take) { return take.leaves_two; });
}

bool HeapRule::has_move(Pile size) const {
  return !each_option(size, [](Pile /*left*/, Pile /*split*/) { return false; });
}

std::string HeapRule::why_illegal(Move move) const {
  if (move.size() != 1) return unless_one_pile(move);
  const Part& part = move[0];
  if (part.split != 0) {
    if (!splits()) return unless_takes_without_splitting(move);
    if (part.left == 0) return "a split leaves two piles that are not empty";
    if (unequal_splits && part.left == part.split) return "a split leaves two unequal piles";
  }
  const std::optional<Take> take = find_take(*this, part.take());
  return take ? why_not_left(*take, part) : why_not_taken(*this, part.take());
}

}  // namespace nimsum
