// Which rule a game is, with its parameters. Explanations and counts work from this, so that the
// games hold only their solvers.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "core/games/heap_sum.h"

namespace nimsum {

// One game of a sum, and the piles that belong to it.
struct Term {
  GamePointer game;
  std::uint32_t first = 0;  // of its piles
  std::uint32_t count = 0;

  // Its own piles of a position, with the limit and the set if it has a use for them.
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

// A subtraction game whose amounts leave no gap.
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
  std::size_t lowest;  // the pile that is stair 1
};

struct SlackWythoff {
  Pile slack;
  // Takes the difference of a lost pair and gives its smaller pile, or nothing if the pair does not
  // fit 64 bits.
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
  // Set under --assume-period. Gives the period if a heap's value comes from it.
  std::function<std::optional<Period>(Pile heap)> assumed_period;
};

}  // namespace family

// It holds for one position, and may refer to that and to the game.
struct Description {
  std::variant<family::Nim, family::Lasker, family::Wythoff, family::Euclid, family::Moore,
               family::Bash, family::TakeRange, family::Powers, family::Tabulated,
               family::Staircase, family::SlackWythoff, family::Fibonacci, family::Sherlock,
               family::Sum, family::Scripted>
      family;
  // The Grundy value of a heap in normal play. It is set if the XOR of such values decides the
  // position, with the exception of misere Nim in misere play.
  std::function<Uint128(Pile)> heap_value;
};

}  // namespace nimsum
