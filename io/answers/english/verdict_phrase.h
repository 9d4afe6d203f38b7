#pragma once

#include "io/answers/english/board.h"
#include "io/answers/english/sentences.h"

namespace nimsum::english {

// What one clause says of winning and losing, and of whom.
struct VerdictPhrase {
  enum class About : std::uint8_t {
    nothing,   // or of other positions, or of the rules
    unclear,   // it has a word such as "win", and the rest is not understood
    player,    // "the second player cannot win"
    position,  // "this is a P-position"
    move,      // "that move loses"
    purpose,   // "to win, ..." and "the winning move is ...", which need a move to mean anything
    unstated,  // "... and wins", whose subject is in an earlier clause
  };

  About about = About::nothing;
  bool wins = false;  // said of the subject, with any "not" worked in
  Token player;
  bool needs_subject = false;  // "wins" does, and "win" may stand alone
};

VerdictPhrase read_verdict_phrase(Words clause, const Sentence& sentence, const Board& board);

}  // namespace nimsum::english
