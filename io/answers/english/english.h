// Reads a move and a verdict from plain English, in time linear in the text. A sentence is cut into
// words, then noun phrases, then clauses. Each clause is read for a move and for a verdict, and
// what the reply does assert adds up to a conclusion. Any doubt on the way leaves it unreadable.
#pragma once

#include "io/answers/english/clauses.h"
#include "io/answers/english/conclusion.h"
#include "io/answers/english/move_phrase.h"
#include "io/answers/english/verdict_phrase.h"

namespace nimsum::english {

class Reader {
 public:
  // The style outlives the reader.
  explicit Reader(const AnswerStyle& style) : style_(style) {}

  void read(const Question& question, std::string_view text, Claim& claim);

  // The verdict alone, if there is a clear one. The text's moves are not judged.
  std::optional<Verdict> read_verdict(const Question& question, std::string_view text,
                                      const Glossary& glossary = {});

 private:
  // What is known of the sentence that is being read.
  struct Context {
    std::optional<Token> subject;  // the player who was named last
    std::optional<Pile> pile;      // likewise
    bool several_piles = false;
    bool has_move = false;  // which the reply makes
    bool moved_before_clause = false;
    bool has_aside = false;  // a move that it only talks about
    bool other_position = false;
    bool looks_ahead = false;  // to later turns
    bool speaks_of_moves = false;
    bool hedges = false;
    bool is_answer = false;
  };

  // False for a sentence that is too long.
  bool read_sentences(const Question& question, std::string_view text, const Glossary& glossary);
  void read_sentence();
  void resolve_pronouns();
  void read_clause(const Clause& clause);
  void follow_subject(const Clause& clause);
  void read_signals(const Clause& clause);
  [[nodiscard]] bool is_by_opponent() const {
    return now_.subject && now_.subject->word == Word::opponent;
  }

  // In stated_moves.cpp.
  void read_move(const Clause& clause, const MovePhrase& phrase);
  void follow_piles(const Clause& clause, const MovePhrase& phrase);
  [[nodiscard]] bool is_of_this_turn() const;
  [[nodiscard]] bool goes_on_with_aside(const Clause& clause, const MovePhrase& phrase) const;
  void read_other_position(const Clause& clause);
  bool only_comments_on_move(const Clause& clause, const MovePhrase& phrase);
  void state_move(const Clause& clause, const MovePhrase& phrase);
  bool add_to_move(const Clause& clause, const PlainMove& more);
  void reject_move();

  // In stated_verdicts.cpp.
  void read_outcome(const Clause& clause, const MovePhrase& move);
  void supply_subject(const Clause& clause, VerdictPhrase& phrase) const;
  void read_bare_answer(const Clause& clause);
  void state_of_player(const Clause& clause, const Token& player, bool wins);
  void state_of_position(const Clause& clause, bool wins);
  void state_verdict(bool wins);

  const AnswerStyle& style_;
  Buffer<Pile> piles_;
  Board board_;
  Sentence sentence_;
  std::vector<Clause> clauses_;
  Conclusion said_;
  Standing<PlainMove> move_before_;  // as it stood before this sentence
  Context now_;
  std::optional<Pile> topic_;    // the one pile that the last sentence named
  std::optional<Person> mover_;  // who made the move
  bool answer_follows_ = false;  // the last sentence was a heading such as "Answer"
  bool opponent_has_moved_ = false;
  bool after_aside_ = false;  // the last sentence ended on a move that it only talked about
  bool they_move_first_ = false;
  bool first_sentence_ = true;
};

}  // namespace nimsum::english
