// Describes the moves of games in which each move changes one heap, such as subtraction games and
// octal games.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// An amount that may be taken from a heap, and whether the move may leave zero, one or two heaps.
// The three flags are the bits of a digit in an octal game's code.
struct Take {
  Pile amount = 0;
  bool leaves_none = true;
  bool leaves_one = true;
  bool leaves_two = false;
  Pile more = 0;  // in a subtraction game, extends the take to the range [amount, amount + more]

  [[nodiscard]] Pile last() const { return amount + more; }
  [[nodiscard]] bool may_leave_unsplit(Pile rest) const {
    return rest == 0 ? leaves_none : leaves_one;
  }
};

// An infinite set of amounts that may be taken. These takes never split a heap.
enum class Series : std::uint8_t { none, squares, primes, every_number };

// Returns the smallest member of the series above `amount`, which must be 0 or a member.
Uint128 next_in(Series series, Pile amount);

// Returns the members in ascending order, without duplicates.
std::vector<Pile> sorted_set(std::vector<Pile> members);

// The legal moves on one heap: a finite list of takes, plus an optional infinite series.
struct HeapRule {
  std::vector<Take> takes;  // ascending, and all smaller than the members of `series`
  Series series = Series::none;
  bool unequal_splits = false;  // the pieces must differ; only for rules that never take stones

  // Returns the rule of a subtraction game. `set` must be sorted, without duplicates.
  static HeapRule subtraction(std::span<const Pile> set);

  [[nodiscard]] bool splits() const;
  // Returns whether this is a subtraction game: each amount may be taken from any heap that is
  // large enough, and no move splits a heap.
  [[nodiscard]] bool only_subtracts() const;
  [[nodiscard]] bool has_move(Pile size) const;
  [[nodiscard]] std::string why_illegal(Move move) const;
  // Implementations of Game::each_move and Game::pick_move.
  [[nodiscard]] bool each_move(std::span<const Pile> piles, const MoveSink& emit) const;
  void pick_move(std::span<const Pile> piles, const Pick& pick, std::vector<Part>& out) const;

  // Returns the number of ways to split `rest` stones into two heaps. The smaller heap can have any
  // size from 1 to that number.
  [[nodiscard]] Pile split_count(Pile rest) const {
    return (unequal_splits && rest > 0 ? rest - 1 : rest) / 2;
  }

  // Calls `visit(take)` for each amount up to `size`, in ascending order, until it returns false.
  template <class Visit>
  bool each_take(Pile size, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    for (const Take& take : takes) {
      if (take.amount > size) break;
      if (!visit(take)) return false;
      for (Pile amount = take.amount; amount < std::min(take.last(), size);) {
        if (!visit(Take{++amount})) return false;
      }
    }
    for (Uint128 amount = 0;
         series != Series::none && (amount = next_in(series, static_cast<Pile>(amount))) <= size;) {
      if (!visit(Take{static_cast<Pile>(amount)})) return false;
    }
    return true;
  }

  // Calls `visit(left, split)` for each move from a heap of `size`, in the standard order, until it
  // returns false. The arguments have the same meaning as in Part.
  template <class Visit>
  bool each_option(Pile size, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    return each_take(size, [&](const Take& take) {
      const Pile rest = size - take.amount;
      if (take.may_leave_unsplit(rest) && !visit(rest, Pile{0})) return false;
      for (Pile left = 1; take.leaves_two && left <= split_count(rest); ++left) {
        if (!visit(left, rest - left)) return false;
      }
      return true;
    });
  }
};

}  // namespace nimsum
