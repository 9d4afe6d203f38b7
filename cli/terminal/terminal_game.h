// A game between a person at the terminal and nimsum.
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
