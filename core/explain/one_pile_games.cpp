// Explains the one-pile games that are solved without Grundy values: Fibonacci Nim, and misere play
// of a single heap.
#include <algorithm>

#include "core/explain/derivation.h"
#include "core/explain/valuation.h"

namespace nimsum {
namespace {

std::string terms_method(const family::Fibonacci& rule) {
  const Pile factor = rule.factor;
  if (factor == 2)
    return "Write the number of stones as a sum of Fibonacci numbers, always using the largest "
           "that fits. These are its Zeckendorf terms.";
  if (factor == 1)
    return "Write the number of stones as a sum of different powers of 2, its terms.";
  constexpr Pile kLastShown = 30;
  std::vector<Pile> first;
  for (Pile size = 1; size <= kLastShown; ++size) {
    if (rule.smallest_term(size) == size) first.push_back(size);
  }
  return str::format(
      "Make a sequence that starts at 1, in which each term is the last one plus the least term "
      "that reaches it when multiplied by {}. It begins {}. Write the number of stones as a sum of "
      "such terms, always using the largest that fits.",
      factor, english_number_list(first, ", "));
}

}  // namespace

Derivation derive_fibonacci(const SolvedPosition& solved, const family::Fibonacci& rule) {
  const bool misere = solved.game.misere();
  Derivation steps{
      sentences({misere ? "Nobody wants the last stone, so leave it out of the count." : "",
                 terms_method(rule),
                 "The player to move wins exactly when the smallest term may be taken."}),
      "Here no stone is left to count."};
  const Pile total = solved.position.piles[0] - (misere ? 1 : 0);
  std::vector<Pile> terms;  // the smallest first
  for (Pile rest = total; rest > 0; rest -= terms.back()) terms.push_back(rule.smallest_term(rest));
  if (terms.empty()) return steps;

  std::string sum = in_decimal(terms[0]);
  for (const Pile term : std::span(terms).subspan(1)) sum.insert(0, str::format("{} + ", term));
  steps.numbers =
      terms.size() == 1
          ? str::format("Here {} is itself a term, and at most {} may be taken.", total, rule.limit)
          : str::format("Here {} = {}. The smallest term is {}, and at most {} may be taken.",
                        total, sum, terms[0], rule.limit);
  if (misere)
    steps.numbers.insert(
        0, str::format("Without the last stone, there {} {}. ", total == 1 ? "is" : "are", total));
  if (solved.move.empty()) return steps;
  steps.choice = terms.size() == 1 ? str::format("Taking that term leaves {}.",
                                                 misere ? "only the last stone" : "no stones")
                                   : str::format(
                                         "Taking that term lets the opponent take at most {}, "
                                         "which is less than the next term, {}.",
                                         Uint128{rule.factor} * terms[0], terms[1]);
  return steps;
}

Derivation derive_lone_heap(const SolvedPosition& solved, const HeapSum& heaps) {
  constexpr Pile kLastShown = 20;
  const SharedTable& table = heaps.lone_outcomes();
  const Pile last_shown = std::min(kLastShown, table.last_heap());
  std::vector<Pile> lost;
  for (Pile size = 0; size <= last_shown; ++size) {
    if (table.covering(size)[size] == 0) lost.push_back(size);
  }
  const Pile size = *std::ranges::find_if(solved.position.piles,
                                          [&](Pile pile) { return heaps.rule().has_move(pile); });
  const Valuation valuation = valuation_by_table(table, size, "wins and losses");
  const auto verdict = [&](Pile heap) {
    return str::format("pile of {} is {}{}", heap, table.covering(heap)[heap] == 0 ? "lost" : "won",
                       valuation.parenthetical(heap));
  };
  return {
      str::format("Only one pile has a move, so a table of wins and losses decides. A pile is won "
                  "if it has no move, or a move to a lost pile. The lost sizes up to {} are: {}.",
                  last_shown, english_number_list(lost)),
      sentences({valuation.period, str::format("Here a {}.", verdict(size))}),
      solved.move.empty()
          ? ""
          : str::format("A {}, and one move leaves it.", verdict(solved.move[0].left))};
}

}  // namespace nimsum
