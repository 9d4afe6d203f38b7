// Which of the moves and outcomes that a reply names are its own.
#pragma once

#include "io/answers/english/named_moves.h"

namespace nimsum::english {

// A clause with all that is known of its place in the reply.
struct Passage {
  const Clause& clause;
  const MovePhrase& phrase;
  const Sentence& sentence;
  const Scene& scene;
};

// Decides which moves are for this turn, and how firmly each is named.
class StatedMoves {
 public:
  explicit StatedMoves(Match match = Match::last) : named_(match) {}

  void begin_sentence() { moved_ = false; }
  void read(const Passage& passage, Board& board);
  // For a phrase that is known to be the mover's.
  void state(const Passage& passage, Board& board);

  NamedMoves& named() { return named_; }
  // Whether this sentence has named a move.
  [[nodiscard]] bool moved() const { return moved_; }
  // Whether any clause spoke of a move, be it one that could not be read.
  [[nodiscard]] bool spoken_of() const { return spoken_of_; }

 private:
  bool continues_move(const Passage& passage, Board& board);
  bool describes_move(const Passage& passage, Board& board);

  NamedMoves named_;
  bool moved_ = false;
  bool described_ = false;  // what the move in focus leaves has been told
  bool spoken_of_ = false;
};

// Collects what is clearly said of who wins this position.
class StatedVerdicts {
 public:
  struct Statement {
    Verdict verdict;  // for the first player, if "you" and Alice are that one
    Person person;
    Rank rank;
    std::string_view text;
    Flaw flaw = Flaw::none;
  };

  void begin_sentence();
  // What is said to come of a move goes to that move, and so counts only if the move does.
  void read(const Passage& passage, const Board& board, StatedMoves& moves);
  void state(const Passage& passage, Verdict verdict, Person person = Person::third);
  void remark(Remark remark);
  void fault_all(Flaw flaw);

  [[nodiscard]] bool any() const { return !statements_.empty(); }
  // Whether this sentence has stated one.
  [[nodiscard]] bool stated() const { return stated_; }
  // The one that stands. Failing that, one that has a flaw, if there is any.
  [[nodiscard]] std::optional<Statement> choose(Match match, const Scene& scene) const;

 private:
  std::vector<Statement> statements_;  // they differ, and the latest is last
  std::optional<Verdict> outlook_;     // of a move that the sentence has yet to name
  bool stated_ = false;
  bool in_focus_ = false;  // a remark would be about the latest
};

}  // namespace nimsum::english
