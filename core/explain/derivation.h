// Derives a position's verdict and move in English, with one function for each solving method.
#pragma once

#include <string>

#include "core/explain/wording.h"
#include "core/games/description.h"

namespace nimsum {

// The parts of an explanation. Each string consists of whole English sentences.
struct Derivation {
  std::string method;               // the general method, for any position like this one
  std::string numbers;              // the method applied to this position, up to the verdict
  std::string choice;               // how the numbers lead to the move; empty without a move
  bool has_unlisted_moves = false;  // other moves also win, but the solver lists only one
};

// A solved position to explain. It must have a legal move, unless a script's formula decides it.
struct SolvedPosition {
  const Game& game;
  const Position& position;
  bool wins;
  // The first winning move. Empty if there is none, or if the script has only a formula and cannot
  // list moves.
  Move move;
  PileNames names;
};

// Returns the derivation for the method that the game's solver uses on this position.
Derivation derive(const SolvedPosition& solved);

// Derivations for the games that are decided by an XOR of sizes or values.
Derivation derive_nim(const SolvedPosition& solved);
Derivation derive_staircase(const SolvedPosition& solved, family::Staircase stairs);
Derivation derive_heap_values(const SolvedPosition& solved, const Description& description);
Derivation derive_sum(const SolvedPosition& solved, family::Sum sum);

// Derives misere play of a single heap, under a rule without splits.
Derivation derive_lone_heap(const SolvedPosition& solved, const HeapSum& heaps);

Derivation derive_wythoff(const SolvedPosition& solved);
Derivation derive_slack_wythoff(const SolvedPosition& solved, const family::SlackWythoff& rule);
Derivation derive_euclid(const SolvedPosition& solved);
Derivation derive_moore(const SolvedPosition& solved, family::Moore rule);
Derivation derive_fibonacci(const SolvedPosition& solved, const family::Fibonacci& rule);

// Names the piles of one term of a sum, as in "piles 2 and 3".
std::string piles_of(const Term& term, PileNames names);

}  // namespace nimsum
