// This folder implements the interactive game between a person at the terminal and nimsum.
// `play_at_terminal` runs the turns, board.h draws the piles, and typed_move.h parses the moves
// that the person types. nimsum's own moves come from the plan's Opponent.
#pragma once

#include "core/episodes/round.h"

namespace nimsum {

struct TerminalPlan {
  GamePointer game;
  OwnedPosition start;
  Opponent opponent;
  bool nimsum_begins = false;
};

// Reads the person's moves from standard input, until the game or the input ends. Throws GameError
// if nimsum cannot find its own move.
void play_at_terminal(const TerminalPlan& plan);

}  // namespace nimsum
