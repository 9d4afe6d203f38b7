// This folder generates positions for datasets and tests.
//
// A Recipe describes the allowed positions. Generator draws them at random, and Enumeration lists
// them all in order. On top of those, Dataset draws a given mix of won, lost and edge cases, Rounds
// builds the inputs for stress-testing a solution, and `compare` (comparison.h) checks a formula
// against its rule. The same seed gives the same output on every machine (range.h).
#pragma once

#include <optional>
#include <vector>

#include "core/generate/range.h"
#include "core/model/game.h"

namespace nimsum {

struct SetRanges {
  Range size;
  Range member;
};

// A problem's constraint on its input: returns whether a position may occur. It must not throw
// GameError.
using PositionConstraint = std::function<bool(const Position&)>;

// Describes the positions to choose from: the rule, the ranges of their numbers, and an optional
// constraint.
struct Recipe {
  GamePointer game;
  Range pile_count;
  Range size;
  std::optional<Range> limit;
  std::optional<SetRanges> set;
  // Excludes positions whose piles are all empty, which a reader would take for the end-of-input
  // marker.
  bool avoid_zeros = false;
  Pile total_piles = kLargestPile;  // the maximum number of piles in a whole file
  bool fixed_pile_count = false;    // the rule or the record format fixes the pile count
  PositionConstraint constraint;    // may be empty

  // Returns whether only positions with ascending piles are listed. That is so when `unique` is set
  // and the order of piles does not matter, since permutations are then duplicates.
  [[nodiscard]] bool lists_ascending(bool unique) const {
    return unique && !game->rules().order_matters;
  }

  [[nodiscard]] bool meets_constraint(const Position& position) const {
    return !constraint || constraint(position);
  }
  // Returns whether the piles are in range and the position meets the constraint. The ranges of the
  // limit and set are not checked.
  [[nodiscard]] bool allows(const Position& position) const {
    return piles_in_range(position.piles) && meets_constraint(position);
  }

  // Returns whether the recipe allows an enumerated position. If `rising` is set, its sorted piles
  // represent all their permutations, and are permuted in place until one meets the constraint.
  // `should_continue` is called after each order that fails, and returns false to give up.
  bool find_allowed_order(OwnedPosition& listed, bool rising,
                          const std::function<bool()>& should_continue) const;

  // Returns whether the number of piles and their sizes are in range.
  [[nodiscard]] bool piles_in_range(std::span<const Pile> piles) const {
    const auto in_range = [this](Pile pile) { return size.contains(pile); };
    return pile_count.contains(piles.size()) && std::ranges::all_of(piles, in_range) &&
           (!avoid_zeros || std::ranges::max(piles) > 0);
  }
};

// Tries the piles unchanged, then ascending, then descending, since many constraints are about
// their order. Returns true as soon as an order meets the constraint.
bool sort_to_meet_constraint(const Recipe& recipe, OwnedPosition& drawn);

// Shuffles the piles, unless their order matters to the game or the shuffled order would violate
// the constraint.
void shuffle_piles(const Recipe& recipe, Random& random, OwnedPosition& drawn);

// Changes the piles so that the position is lost. With `evenly`, it uses Game::make_lost_unbiased
// if the game supports that, which avoids a bias towards small piles. Returns false if the position
// is still won or a pile is out of range.
bool turn_into_loss(const Recipe& recipe, OwnedPosition& drawn, bool evenly = true);

// Turns a lost position into a won one by moving a few stones between two piles. That preserves the
// total, and with `keep_largest` also the largest size. A single pile gains or loses the stones
// instead. Returns false if no such change is found.
bool shift_into_win(const Recipe& recipe, Random& random, OwnedPosition& drawn,
                    bool keep_largest = false);

}  // namespace nimsum
