// The steps from the tokens of a sentence to what each of its clauses says. None has a state.
#pragma once

#include <variant>

#include "io/answers/english/board.h"
#include "io/answers/english/sentences.h"

namespace nimsum::english {

// Makes one token of each name of a pile ("the second heap"), list of numbers and calculation.
void join_noun_phrases(Sentence& sentence, Board& board);

enum class Mood : std::uint8_t {
  asserted,
  condition,    // "if I take 2"
  consequence,  // of a condition
  unasserted,   // a question, a guess, a trial, or somebody else's view
};

struct Clause {
  Words words;
  WordSet classes;
  WordSet joints;  // the conjunctions and punctuation before it
  Token head;      // the first word that is more than a link, which is mostly the subject
  Mood mood = Mood::asserted;
  // Whether every word that governs it is known: its own, and those of a phrase or a label that
  // leads up to it. No list of the words that deny a statement could be complete.
  bool is_understood = false;
  const Clause* condition = nullptr;  // of a consequence

  [[nodiscard]] bool negated() const { return classes.has(kNegations); }
  template <class... Any>
  [[nodiscard]] bool has_only(Any... any) const {
    return skip(words, WordSet::of(any...)) == words.size();
  }
  // Whether it speaks of what was just said, as "that is wrong" and ", which loses" do.
  [[nodiscard]] bool points_back() const {
    return joints.has(Word::which) || head.word == Word::it;
  }
};

// Appends the clauses, which point into the sentence.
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

MovePhrase read_move_phrase(Words clause, const Sentence& sentence, Board& board);

// Nothing if the phrase says too little or contradicts itself. `topic` is the pile last named.
std::optional<CanonicalMove> move_of(const MovePhrase& phrase, std::optional<Pile> topic,
                                     Board& board);

// Whether all that the phrase says is true of the move.
bool describes(const MovePhrase& phrase, const CanonicalMove& move, Board& board);

// What one clause says of winning and losing, and of whom.
struct VerdictPhrase {
  enum class About : std::uint8_t {
    unclear,   // or about other positions, or the rules
    player,    // "the second player cannot win"
    position,  // "this is a P-position", which behind a move may be the one that it leaves
    start,     // "no move wins" and "(3, 5) is cold", which can only be the position at hand
    move,      // "that move wins" and "to win, ...", which need a move to mean anything
    unstated,  // "... and wins", whose subject is in an earlier clause
  };

  About about = About::unclear;
  bool wins = false;  // said of the subject, with any "not" worked in
  Token player;
};

VerdictPhrase read_verdict_phrase(Words clause, const Sentence& sentence, const Board& board);

// What a clause says of the statement before it.
enum class Remark : std::uint8_t {
  none,       // also for one that is not understood
  approval,   // "that works"
  doubt,      // "and I am uneasy", which is not understood, and counts only against a supposed move
  objection,  // "but they win", which is too vague to unseat a chosen move
  rejection,  // "that is wrong"
  correction,  // "wait", which takes back all that was said
};

// `adjoins` tells whether it goes on with the line of play that the statement began.
Remark remark_in(const Clause& clause, const Sentence& sentence, bool adjoins);

// A bare number that may be the take of the only pile, or what is left of it.
struct EitherMove {};
// "Move: none" or "Answer: yes", which add nothing to what was said.
struct Assent {};

using TerseAnswer = std::variant<std::monostate, Verdict, MovePhrase, EitherMove, Assent>;

// Reads clauses that are an answer with no verb: "Second player.", "Move: row 1, 2 sticks" and
// "\boxed{(1, 4, 5)}". Numbers that could mean several things may repeat the `standing` move.
// `labels` has the classes of a line that leads up to them.
TerseAnswer read_terse_answer(std::span<const Clause> clauses, const Sentence& sentence,
                              bool is_answer, WordSet labels, const CanonicalMove* standing,
                              Board& board);

}  // namespace nimsum::english
