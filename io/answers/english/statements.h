// Decides which of the moves and verdicts that a reply mentions it actually commits to.
#pragma once

#include "io/answers/english/named_moves.h"

namespace nimsum::english {

// A clause together with its context in the reply.
struct Passage {
  const Clause& clause;
  const MovePhrase& phrase;
  const Sentence& sentence;
  const Discourse& discourse;
};

// Collects the moves that a reply names for the current turn, and ranks how firmly each is stated.
class StatedMoves {
 public:
  explicit StatedMoves(Match match = Match::last) : named_(match) {}

  void begin_sentence() { moved_ = false; }
  void read(const Passage& passage, Board& board);
  // Records the passage's move. Unlike `read`, it does not check that the first player makes it.
  void state(const Passage& passage, Board& board);

  NamedMoves& named() { return named_; }
  // Whether this sentence has named a move.
  [[nodiscard]] bool moved() const { return moved_; }
  // Whether any clause so far mentioned a move, even an unreadable one.
  [[nodiscard]] bool any_mentioned() const { return any_mentioned_; }

 private:
  bool continues_move(const Passage& passage, Board& board);
  bool describes_move(const Passage& passage, Board& board);

  NamedMoves named_;
  bool moved_ = false;
  bool described_ = false;  // the reply has said what the move in focus leaves
  bool any_mentioned_ = false;
};

// Collects the reply's clear statements about who wins the current position.
class StatedVerdicts {
 public:
  struct Statement {
    Verdict verdict;  // for the first player, assuming that "you" and Alice mean that player
    Person person;
    Rank rank;
    std::string_view text;
    Flaw flaw = Flaw::none;
  };

  void begin_sentence();
  // Reads any verdict in the passage. An outcome predicted for a move ("taking 2 wins") is attached
  // to that move, and counts only if the move does.
  void read(const Passage& passage, const Board& board, StatedMoves& moves);
  void state(const Passage& passage, Verdict verdict, Person person = Person::third);
  void remark(Remark remark);
  void invalidate_all(Flaw flaw);

  [[nodiscard]] bool any() const { return !statements_.empty(); }
  // Whether the current sentence has stated a verdict.
  [[nodiscard]] bool stated() const { return stated_; }
  // Returns the statement that counts. If none is valid, returns a flawed one, or else nullopt.
  [[nodiscard]] std::optional<Statement> choose(Match match, const Discourse& discourse) const;

 private:
  std::vector<Statement> statements_;       // no duplicates; the latest is last
  std::optional<Verdict> pending_outcome_;  // the outcome of a move named later in this sentence
  bool stated_ = false;
  bool in_focus_ = false;  // a remark now would refer to the latest statement
};

}  // namespace nimsum::english
