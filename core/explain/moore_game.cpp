// Explains Moore's Nim. The winning move is derived one binary column at a time.
#include <algorithm>
#include <bit>

#include "core/explain/derivation.h"

namespace nimsum {
namespace {

// One binary column of the piles, at the point where the move has to correct its count of 1s.
struct BitColumn {
  Pile fixed_ones;  // the 1s in piles that the move has not changed so far
  Pile free_piles;  // the piles already lowered, whose digit may be chosen freely

  // Returns whether the count of 1s can reach `remainder` in more than one way, by clearing fixed
  // 1s and setting free digits. Each way leads to a different winning move.
  [[nodiscard]] bool has_several_ways(Pile most_piles, Pile remainder) const {
    const Pile modulus = most_piles + 1;
    int ways = 0;
    for (Pile cleared = 0; cleared <= std::min(fixed_ones, most_piles - free_piles); ++cleared) {
      const Pile set = (remainder + modulus - (fixed_ones - cleared) % modulus) % modulus;
      if (set > free_piles) continue;
      const bool all_or_none =
          (cleared == 0 || cleared == fixed_ones) && (set == 0 || set == free_piles);
      ways += all_or_none ? 1 : 2;
    }
    return ways > 1;
  }
};

Pile ones_in_column(std::span<const Pile> piles, int bit) {
  return std::ranges::count_if(piles, [bit](Pile size) { return (size >> bit & 1) != 0; });
}

int top_column(std::span<const Pile> piles) {
  return static_cast<int>(std::bit_width(std::ranges::max(piles) | 1)) - 1;
}

// Returns the highest bit that the move changes in this part's pile.
int first_changed_column(const Part& part) {
  return static_cast<int>(std::bit_width(part.size ^ part.left)) - 1;
}

std::string new_sizes_in_words(Move move, std::span<const Uint128> sizes) {
  const bool has_one_column = std::ranges::max(sizes) == 1;
  std::vector<std::string> results;
  for (const Part& part : move)
    results.push_back(
        has_one_column ? "0" : str::format("{} = {}", in_binary(part.left, sizes), part.left));
  return str::format(" The new {} {}.", results.size() == 1 ? "size is" : "sizes are",
                     english_list(results));
}

void choose_by_columns(const SolvedPosition& solved, Pile most_piles,
                       std::span<const Uint128> sizes, Derivation& steps) {
  steps.choice =
      "Correct the columns in turn, beginning with column 1 on the left. Once a 1 of a pile is "
      "cleared, that pile is smaller whatever its later digits are, so those all become 0, except "
      "where a column needs a 1.";
  const int top = top_column(solved.position.piles);
  for (int bit = top; bit >= 0; --bit) {
    BitColumn column{ones_in_column(solved.position.piles, bit), 0};
    std::vector<Pile> cleared;
    std::vector<Pile> set;
    for (const Part& part : solved.move) {
      if (first_changed_column(part) == bit) cleared.push_back(part.pile);
      if (first_changed_column(part) <= bit) continue;
      ++column.free_piles;
      column.fixed_ones -= part.size >> bit & 1;
      if ((part.left >> bit & 1) != 0) set.push_back(part.pile);
    }
    steps.has_unlisted_moves = steps.has_unlisted_moves || column.has_several_ways(most_piles, 0);
    if (cleared.empty() && set.empty()) continue;
    steps.choice += str::format(
        " In column {}, the {} is {}, so {} {} to make it {}.", top + 1 - bit,
        column.free_piles > 0 ? "count without the changed piles" : "count", column.fixed_ones,
        set.empty() ? "clear the 1 in" : "put a 1 in", solved.names(set.empty() ? cleared : set),
        column.fixed_ones + set.size() - cleared.size());
  }
  steps.choice += new_sizes_in_words(solved.move, sizes);
}

// Explains the misere endgame, in which one move can lower every pile that is above 1. `large` is
// the number of such piles.
void choose_ones(const SolvedPosition& solved, Pile most_piles, Pile large, Derivation& steps) {
  const auto ones = static_cast<Pile>(std::ranges::count(solved.position.piles, 1));
  Pile left = ones;
  for (const Part& part : solved.move) left += part.left - (part.size == 1 ? 1 : 0);
  steps.has_unlisted_moves = BitColumn{ones, large}.has_several_ways(most_piles, 1);
  steps.choice = sentences(
      {large > 0
           ? "One move can lower every pile that is above 1, and so bring about the exception."
           : "",
       str::format("The number of piles of 1 {} {}, which has the remainder 1 on division by {}.",
                   left == ones ? "can stay" : str::format("can go from {} to", ones), left,
                   most_piles + 1)});
}

}  // namespace

Derivation derive_moore(const SolvedPosition& solved, family::Moore rule) {
  const std::span<const Pile> piles = solved.position.piles;
  const Pile modulus = rule.most_piles + 1;
  const bool misere = solved.game.misere();
  Derivation steps{
      str::format("Write the sizes in binary, and count the 1s in each column. The player to move "
                  "loses exactly when every count is a multiple of {}.",
                  modulus)};
  if (misere)
    steps.method += str::format(
        " The exception is when no pile is above 1: then that player loses exactly when the number "
        "of piles of 1 has the remainder 1 on division by {}.",
        modulus);

  std::vector<Pile> counts;
  std::vector<Pile> remainders;
  for (int bit = top_column(piles); bit >= 0; --bit)
    remainders.push_back(counts.emplace_back(ones_in_column(piles, bit)) % modulus);
  const std::vector<Uint128> sizes(piles.begin(), piles.end());
  steps.numbers = counts.size() == 1 ? str::format(
                                           "Here no pile is above 1, and the number of piles of 1 "
                                           "is {}. Its remainder on division by {} is {}.",
                                           counts[0], modulus, remainders[0])
                                     : str::format(
                                           "Here {}. From the left, the counts are {}. Their "
                                           "remainders on division by {} are {}.",
                                           each_in_binary(sizes), english_number_list(counts),
                                           modulus, english_number_list(remainders));
  if (solved.move.empty()) return steps;

  const auto large =
      static_cast<Pile>(std::ranges::count_if(piles, [](Pile size) { return size > 1; }));
  if (misere && large <= rule.most_piles) {
    choose_ones(solved, rule.most_piles, large, steps);
  } else {
    choose_by_columns(solved, rule.most_piles, sizes, steps);
  }
  return steps;
}

}  // namespace nimsum
