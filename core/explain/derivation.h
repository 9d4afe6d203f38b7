// The steps from a position to its verdict and move, for each method that solves one.
#pragma once

#include <string>

#include "core/explain/wording.h"
#include "core/games/description.h"

namespace nimsum {

// Each text is whole English sentences.
struct Derivation {
  std::string method;               // for any position like this one
  std::string numbers;              // this position's own, up to but without the verdict
  std::string choice;               // how they lead to the move; empty without a move
  bool has_unlisted_moves = false;  // other moves win too, in a game that lists only one
};

// A position that has a legal move, unless a formula decides it.
struct Solved {
  const Game& game;
  const Position& position;
  bool wins;
  Move move;  // the first winning one; empty if there is none, or if a formula has no rule to list
              // it
  PileNames names;
};

// Follows the method that the game's solver uses for this position.
Derivation derive(const Solved& solved);

// The games that the XOR of some numbers decides.
Derivation derive_nim(const Solved& solved);
Derivation derive_staircase(const Solved& solved, family::Staircase stairs);
Derivation derive_heap_values(const Solved& solved, const Description& description);
Derivation derive_sum(const Solved& solved, family::Sum sum);

// Misere play of one heap that does not split.
Derivation derive_lone_heap(const Solved& solved, const HeapSum& heaps);

Derivation derive_wythoff(const Solved& solved);
Derivation derive_slack_wythoff(const Solved& solved, const family::SlackWythoff& rule);
Derivation derive_euclid(const Solved& solved);
Derivation derive_moore(const Solved& solved, family::Moore rule);
Derivation derive_fibonacci(const Solved& solved, const family::Fibonacci& rule);

// As in "piles 2 and 3".
std::string piles_of(const Term& term, PileNames names);

}  // namespace nimsum
