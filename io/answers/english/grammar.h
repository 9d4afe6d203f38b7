// The steps from the tokens of a sentence to what each of its clauses says.
#pragma once

#include <optional>
#include <vector>

#include "io/answers/english/board.h"
#include "io/answers/english/sentences.h"

namespace nimsum::english {

// Makes one token of each name of a pile ("the second heap", "the pile of 7"), each list of numbers
// and each calculation.
void join_noun_phrases(Sentence& sentence, Board& board);

struct Clause {
  Words words;
  WordSet classes;
  WordSet joints;  // the conjunctions and punctuation before it

  // It is a question, a condition or its consequence, a trial, or somebody else's view.
  bool supposed = false;

  [[nodiscard]] bool negated() const { return classes.has(Word::negation, Word::no, Word::none); }
};

// The clauses point into the sentence.
void split_clauses(const Sentence& sentence, Play play, std::vector<Clause>& clauses);

// What one clause says of a move. Each number takes its meaning from the verb or preposition before
// it, so the order of the words matters little.
struct MovePhrase {
  std::optional<Pile> pile;
  bool every_pile = false;
  bool any_pile = false;
  std::optional<Pile> size;
  std::optional<Pile> take;
  std::optional<Pile> left;
  std::span<const Pile> pieces;  // of a split
  std::span<const Pile> after;

  bool has_verb = false;       // it tells somebody to move, and does not just show a change
  bool only_result = false;    // it tells what is left, as in "leaving 4"
  bool stray_numbers = false;  // which have no meaning that is known
  bool garbled = false;        // it names a pile that cannot be found, or two values for one

  [[nodiscard]] bool has_amount() const {
    return take || left || !pieces.empty() || !after.empty();
  }
};

MovePhrase read_move_phrase(Words clause, const Sentence& sentence, const Board& board);

// Nothing if the phrase says too little, or contradicts itself. `topic` is the pile that was just
// talked about.
std::optional<PlainMove> move_of(const MovePhrase& phrase, std::optional<Pile> topic, Board& board);

// Whether all that the phrase says is true of the move.
bool describes(const MovePhrase& phrase, const PlainMove& move, Board& board);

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
