// Description identifies a game's family of rules and its parameters. core/explain and core/count
// dispatch on it, so that the Game classes contain only solvers.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "core/games/heap_sum.h"

namespace nimsum {

// One component of a sum of games, and the range of piles that belongs to it.
struct Term {
  GamePointer game;
  std::uint32_t first = 0;  // the index of its first pile
  std::uint32_t count = 0;

  // Returns this term's share of a position: its piles, plus the limit and set if its rule uses
  // them.
  [[nodiscard]] Position in(const Position& all) const {
    Position own{all.piles.subspan(first, count)};
    if (game->inputs().limit != Need::never) own.limit = all.limit;
    if (game->inputs().set != Need::never) own.set = all.set;
    return own;
  }
};

namespace family {

struct Nim {};
struct Lasker {};
struct Wythoff {};
struct Euclid {};

struct Moore {
  Pile most_piles;
};

struct Bash {
  Pile most;
};

// A subtraction game that allows every amount from `least` to `most`.
struct TakeRange {
  Pile least;
  Pile most;
};

struct Powers {
  Pile base;
};

struct Tabulated {
  std::shared_ptr<const HeapSum> heaps;
};

struct Staircase {
  std::size_t lowest;  // the index of the pile that is stair 1
};

struct SlackWythoff {
  Pile slack;
  // Returns the smaller pile of the lost pair whose piles differ by `difference`, or nullopt if the
  // pair does not fit in 64 bits.
  std::function<std::optional<Pile>(Pile difference)> lost_pair;
};

struct Fibonacci {
  Pile factor;
  Pile limit;
  std::function<Pile(Pile stones)> smallest_term;
};

struct Sherlock {
  bool needs_search;
};

struct Sum {
  std::span<const Term> terms;
};

struct Scripted {
  bool by_formula = false;
  // Set when unproven periods may be assumed. Returns the period if the heap's value was derived
  // from it, and nullopt otherwise.
  std::function<std::optional<Period>(Pile heap)> assumed_period;
};

}  // namespace family

// The rule as it applies to one position. A Description may hold references to that position and to
// the Game, so it must not outlive them.
struct Description {
  std::variant<family::Nim, family::Lasker, family::Wythoff, family::Euclid, family::Moore,
               family::Bash, family::TakeRange, family::Powers, family::Tabulated,
               family::Staircase, family::SlackWythoff, family::Fibonacci, family::Sherlock,
               family::Sum, family::Scripted>
      family;
  // Returns the normal-play Grundy value of a heap. Set only if these values decide the position as
  // they would in Nim: by their XOR, with misere Nim's exception in misere play.
  std::function<Uint128(Pile)> heap_value;
};

}  // namespace nimsum
