// Stateless functions that split a sentence's tokens into clauses, and parse what each clause says.
#pragma once

#include <variant>

#include "io/answers/english/board.h"
#include "io/answers/english/sentences.h"

namespace nimsum::english {

// Replaces each pile name ("the second heap"), list of numbers and calculation with a single token.
void join_noun_phrases(Sentence& sentence, Board& board);

// Whether a clause is stated as a fact.
enum class Mood : std::uint8_t {
  asserted,
  condition,    // "if I take 2"
  consequence,  // "... then I win", after a condition
  unasserted,   // a question, a guess, a trial move, or somebody else's view
};

struct Clause {
  Words words;
  WordSet classes;
  WordSet connectives;  // the conjunctions and punctuation before the clause
  Token head;           // the first word that is not filler; usually the subject
  Mood mood = Mood::asserted;
  // Whether the clause, and any phrase or label that introduces it, has only words that are known
  // to be safe. Unknown words are unsafe because no list of the ways to deny a statement is
  // complete.
  bool is_understood = false;
  const Clause* condition = nullptr;  // for a consequence: the clause that it depends on

  [[nodiscard]] bool negated() const { return classes.has(kNegations); }
  template <class... Any>
  [[nodiscard]] bool has_only(Any... any) const {
    return skip(words, WordSet::of(any...)) == words.size();
  }
  // Whether the clause refers to what was just said, as "that is wrong" and ", which loses" do.
  [[nodiscard]] bool points_back() const {
    return connectives.has(Word::which) || head.word == Word::it;
  }
};

// Appends the sentence's clauses to `clauses`. They point into the sentence's tokens.
void split_clauses(const Sentence& sentence, Play play, std::vector<Clause>& clauses);

// What one clause says about a move. Each number gets its meaning from the verb or preposition
// before it, so word order matters little.
struct MovePhrase {
  std::optional<Pile> pile;
  bool every_pile = false;
  bool any_pile = false;
  std::optional<Pile> size;
  std::optional<Pile> take;
  std::optional<Pile> left;
  std::span<const Pile> pieces;  // the pieces that a split leaves
  std::span<const Pile> after;   // the position after the move

  bool has_verb = false;       // it names an action ("take 4"), not just a change ("7 -> 3")
  bool only_result = false;    // it only says what is left, as in "leaving 4"
  bool stray_numbers = false;  // it has numbers whose role is unknown
  bool garbled = false;        // it names an unidentifiable pile, or gives conflicting values

  [[nodiscard]] bool has_amount() const {
    return take || left || !pieces.empty() || !after.empty();
  }
};

MovePhrase read_move_phrase(Words clause, const Sentence& sentence, Board& board);

// Returns the phrase's move, or nullopt if the phrase is incomplete or contradicts itself.
// `topic_pile` is the most recently named pile, which is used if the phrase names none.
std::optional<CanonicalMove> move_of(const MovePhrase& phrase, std::optional<Pile> topic_pile,
                                     Board& board);

// Whether everything that the phrase says is true of the move.
bool describes(const MovePhrase& phrase, const CanonicalMove& move, Board& board);

// What one clause says about winning or losing, and about whom.
struct VerdictPhrase {
  enum class About : std::uint8_t {
    unclear,   // also used for other positions and for general rules
    player,    // "the second player cannot win"
    position,  // "this is a P-position"; after a move, it may mean the resulting position
    start,     // "no move wins" or "(3, 5) is cold"; always the starting position
    move,      // "that move wins" or "to win, ..."; meaningful only with a move
    unstated,  // "... and wins", whose subject is in an earlier clause
  };

  About about = About::unclear;
  bool wins = false;  // whether the subject wins, after applying any negation
  Token player;
};

VerdictPhrase read_verdict_phrase(Words clause, const Sentence& sentence, const Board& board);

// What a clause says about the statement before it.
enum class Remark : std::uint8_t {
  none,        // no remark, or one that is not understood
  approval,    // "that works"
  doubt,       // "and I am uneasy": not understood, so it only cancels a hypothetical move
  objection,   // "but they win": too vague to cancel a chosen move
  rejection,   // "that is wrong"
  correction,  // "wait": retracts everything said so far
};

// Returns the remark that the clause makes. `adjoins` is whether the clause continues a line of
// play: its sentence has named a move, or is looking ahead to a later turn.
Remark remark_in(const Clause& clause, const Sentence& sentence, bool adjoins);

// A bare number in a one-pile game that could be either the amount to take or the size to leave.
struct EitherMove {};
// An answer that adds nothing to what was already said, such as "Move: none" or "Answer: yes".
struct Assent {};

using TerseAnswer = std::variant<std::monostate, Verdict, MovePhrase, EitherMove, Assent>;

// Reads an answer with no verb, such as "Second player." or "Move: row 1, 2 sticks". Returns
// std::monostate if the clauses are not such an answer. `labels` has the word classes of a label on
// the previous line. `standing` is the move that the reply has stated so far, or null; ambiguous
// numbers that fit that move are read as Assent.
TerseAnswer read_terse_answer(std::span<const Clause> clauses, const Sentence& sentence,
                              bool is_answer, WordSet labels, const CanonicalMove* standing,
                              Board& board);

}  // namespace nimsum::english
