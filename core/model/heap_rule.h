// The moves of a game that is played on one heap at a time.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/model/game.h"

namespace nimsum {

// An amount that may be taken, and what taking it may leave: the three bits of an octal digit.
struct Take {
  Pile amount = 0;
  bool leaves_none = true;
  bool leaves_one = true;
  bool leaves_two = false;
  Pile more = 0;  // so many amounts above this one are like it, in a subtraction game

  [[nodiscard]] Pile last() const { return amount + more; }
  [[nodiscard]] bool may_leave_unsplit(Pile rest) const {
    return rest == 0 ? leaves_none : leaves_one;
  }
};

// An endless family of amounts, none of which splits a heap.
enum class Series : std::uint8_t { none, squares, primes, every_number };

// The least member above `amount`, which is 0 or a member.
Uint128 next_in(Series series, Pile amount);

// In rising order, without repeats.
std::vector<Pile> sorted_set(std::vector<Pile> members);

struct HeapRule {
  std::vector<Take> takes;  // in rising order, and all below those of the series
  Series series = Series::none;
  bool unequal_splits = false;  // only for a rule whose one move is to split

  // The set is sorted.
  static HeapRule subtraction(std::span<const Pile> set);

  [[nodiscard]] bool splits() const;
  // Whether each amount may be taken from any heap that is large enough, and nothing else is done.
  [[nodiscard]] bool only_subtracts() const;
  [[nodiscard]] bool has_move(Pile size) const;
  [[nodiscard]] std::string why_illegal(Move move) const;
  // As Game::each_move and Game::pick_move.
  [[nodiscard]] bool each_move(std::span<const Pile> piles, const MoveSink& emit) const;
  void pick_move(std::span<const Pile> piles, const Pick& pick, std::vector<Part>& out) const;

  // `rest` stones split into a + b for each a from 1 to this.
  [[nodiscard]] Pile split_count(Pile rest) const {
    return (unequal_splits && rest > 0 ? rest - 1 : rest) / 2;
  }

  // Calls `visit(take)` for the amounts up to `size`, in rising order, until it returns false.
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

  // Calls `visit(left, split)` for each move, in the documented order, until it returns false.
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
