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

// A problem's promise about its input: whether a position may occur. It throws no GameError.
using Promise = std::function<bool(const Position&)>;

// The positions to choose from.
struct Recipe {
  GamePointer game;
  Range pile_count;
  Range size;
  std::optional<Range> limit;
  std::optional<SetRanges> set;
  bool avoid_zeros = false;         // a game of empty piles would read as an end mark
  Pile total_piles = kLargestPile;  // the most that a whole file may have
  bool fixed_pile_count = false;    // by the rule or the record
  Promise promise;                  // may be empty

  // Whether `unique` leaves only one order of the same piles.
  [[nodiscard]] bool lists_rising(bool unique) const {
    return unique && !game->rules().order_matters;
  }

  [[nodiscard]] bool keeps_promise(const Position& position) const {
    return !promise || promise(position);
  }
  // Whether the position is in range and keeps the promise. Its limit and set are not checked.
  [[nodiscard]] bool allows(const Position& position) const {
    return has_piles(position.piles) && keeps_promise(position);
  }

  // As `allows`, for a listed position. With `rising`, its sorted piles stand for all their orders,
  // and are permuted until one keeps the promise. After each order that does not, `goes_on` says
  // whether to try more.
  bool find_allowed_order(OwnedPosition& listed, bool rising,
                          const std::function<bool()>& goes_on) const;

  // Whether the number of piles and their sizes are in range.
  [[nodiscard]] bool has_piles(std::span<const Pile> piles) const {
    const auto in_range = [this](Pile pile) { return size.contains(pile); };
    return pile_count.contains(piles.size()) && std::ranges::all_of(piles, in_range) &&
           (!avoid_zeros || std::ranges::max(piles) > 0);
  }
};

// Many promises are about the order of the piles. This tries them as they are, rising and falling.
bool sort_to_keep_promise(const Recipe& recipe, OwnedPosition& drawn);

// Leaves the piles in their order if that matters to the game, or if the new one breaks the
// promise.
void shuffle_piles(const Recipe& recipe, Random& random, OwnedPosition& drawn);

// Changes the piles of a won position into lost ones. With `evenly` it favours no size, where the
// game has such a way. False if it fails, or leaves the ranges.
bool turn_into_loss(const Recipe& recipe, OwnedPosition& drawn, bool evenly = true);

// Makes a lost position won by shifting a few stones between two piles. That keeps the total, and
// with `keep_largest` the largest pile too. A lone pile gains or loses them. False if no shift
// turns up.
bool shift_into_win(const Recipe& recipe, Random& random, OwnedPosition& drawn,
                    bool keep_largest = false);

}  // namespace nimsum
