#include "core/model/heap_rule.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <optional>

#include "core/base/format.h"
#include "core/base/primes.h"
#include "core/model/solver.h"

namespace nimsum {
namespace {

Pile square_root(Pile number) {
  auto root = static_cast<Pile>(std::sqrt(static_cast<double>(number)));
  while (Uint128{root} * root > number) --root;
  while (Uint128{root + 1} * (root + 1) <= number) ++root;
  return root;
}

bool is_member(Series series, Pile amount) {
  if (series == Series::squares) return square_root(amount) * square_root(amount) == amount;
  return series == Series::primes ? is_prime(amount) : series == Series::every_number;
}

std::optional<Take> find_take(const HeapRule& rule, Pile amount) {
  const auto listed = std::ranges::lower_bound(rule.takes, amount, {}, &Take::last);
  if (listed != rule.takes.end() && listed->amount <= amount) return *listed;
  return amount != 0 && is_member(rule.series, amount) ? std::optional(Take{amount}) : std::nullopt;
}

std::string why_not_taken(const HeapRule& rule, Pile amount) {
  if (amount == 0) return "a move takes at least 1";
  if (rule.unequal_splits) return "a move splits a pile and takes nothing";
  if (rule.series == Series::squares) return str::format("a move takes a square, not {}", amount);
  if (rule.series == Series::primes) return str::format("a move takes a prime, not {}", amount);
  return str::format("{} is not an amount that may be taken", amount);
}

std::string why_not_left(const Take& take, const Part& part) {
  if (part.split != 0) {
    return take.leaves_two ? "" : str::format("taking {} may not split the pile", take.amount);
  }
  if (take.may_leave_unsplit(part.left)) return {};
  if (take.amount == 0) return "a move that takes nothing must split the pile";
  if (part.left == 0) return str::format("taking {} may not empty the pile", take.amount);
  return str::format("taking {} may not leave the rest as one pile", take.amount);
}

Pile pick_member(Series series, Pile most, const Pick& pick) {
  if (series == Series::every_number) return 1 + pick(most - 1);
  if (series == Series::primes) {
    const Pile prime = prime_after(pick(most - 1));
    return prime <= most ? prime : 2;
  }
  const Pile root = 1 + pick(square_root(most) - 1);
  return root * root;
}

// Uses `pick` to choose an amount that can legally be taken. The pile must have a move.
Take pick_amount(const HeapRule& rule, Pile size, const Pick& pick) {
  const auto listed = static_cast<std::size_t>(
      std::ranges::upper_bound(rule.takes, size, {}, &Take::amount) - rule.takes.begin());
  const std::uint32_t chosen =
      pick_pile(listed + 1, pick, [&](std::uint32_t i) {
        if (i == listed) return rule.series != Series::none && next_in(rule.series, 0) <= size;
        const Take& take = rule.takes[i];
        return take.may_leave_unsplit(size - take.amount) ||
               (take.leaves_two && rule.split_count(size - take.amount) > 0);
      }).value_or(0);
  if (chosen == listed) return {pick_member(rule.series, size, pick)};
  Take take = rule.takes[chosen];
  take.amount += pick(std::min(take.last(), size) - take.amount);
  return take;
}

}  // namespace

Uint128 next_in(Series series, Pile amount) {
  if (series == Series::primes) return prime_after(amount);
  return Uint128{amount} + 1 + (series == Series::squares ? 2 * square_root(amount) : 0);
}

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

bool HeapRule::only_subtracts() const {
  return std::ranges::all_of(takes, [](const Take& take) {
    return take.leaves_none && take.leaves_one && !take.leaves_two;
  });
}

bool HeapRule::has_move(Pile size) const {
  return !each_option(size, [](Pile /*left*/, Pile /*split*/) { return false; });
}

bool HeapRule::each_move(std::span<const Pile> piles, const MoveSink& emit) const {
  for (std::size_t i = 0; i < piles.size(); ++i) {
    const auto emit_option = [&](Pile left, Pile split) {
      return emit_part(emit, i, piles[i], left, split);
    };
    if (!each_option(piles[i], emit_option)) return false;
  }
  return true;
}

void HeapRule::pick_move(std::span<const Pile> piles, const Pick& pick,
                         std::vector<Part>& out) const {
  const auto pile =
      pick_pile(piles.size(), pick, [&](std::uint32_t i) { return has_move(piles[i]); });
  if (!pile) return;
  const Pile size = piles[*pile];
  const Take take = pick_amount(*this, size, pick);
  const Pile rest = size - take.amount;
  const Pile least = take.may_leave_unsplit(rest) ? 0 : 1;
  const Pile piece = least + pick((take.leaves_two ? split_count(rest) : 0) - least);
  out.push_back({*pile, size, piece == 0 ? rest : piece, piece == 0 ? 0 : rest - piece});
}

std::string HeapRule::why_illegal(Move move) const {
  if (move.size() != 1) return why_not_one_pile(move);
  const Part& part = move[0];
  if (part.split != 0) {
    if (!splits()) return why_not_unsplit_take(move);
    if (part.left == 0) return "a split leaves two piles that are not empty";
    if (unequal_splits && part.left == part.split) return "a split leaves two unequal piles";
  }
  const std::optional<Take> take = find_take(*this, part.take());
  return take ? why_not_left(*take, part) : why_not_taken(*this, part.take());
}

}  // namespace nimsum
