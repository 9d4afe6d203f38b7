// This folder reads a move and a verdict from a model's reply in English. SentenceReader
// (sentences.h) splits the text into tokens, and Lexicon gives each one a word class (words.h). The
// stateless functions of grammar.h split a sentence into clauses and parse each clause. Discourse
// (discourse.h) tracks which player and turn the reply is discussing. StatedMoves and
// StatedVerdicts (statements.h) collect the reply's statements and pick the ones it commits to.
// Reader, below, drives them all. docs/replies.md describes the behaviour.
#pragma once

#include "io/answers/english/statements.h"

namespace nimsum::english {

// Reads a move and a verdict from English prose, in time linear in the text. A clause states a move
// or a verdict only if every word that could change its meaning is in the lexicon. Other clauses
// are ignored, unless they clearly retract an earlier statement.
class Reader {
 public:
  // `style` must outlive the reader.
  explicit Reader(const AnswerStyle& style) : style_(style) {}

  // Stores the text's move and verdict in `claim`, or else sets `claim.unreadable`.
  void read(const Question& question, std::string_view text, Claim& claim);

  // Returns the text's verdict, if it has a clear one. Its moves need not be readable.
  std::optional<Verdict> read_verdict(const Question& question, std::string_view text);
  // Whether the text rejects or corrects its move, and gives no other.
  bool retracts_move(const Question& question, std::string_view text);

 private:
  // Returns false if a sentence is too long to read.
  bool read_sentences(const Question& question, std::string_view text);
  void read_sentence();
  void read_clause(const Clause& clause);
  // Reads a terse answer: one with no verb, such as "Second player." Returns false for anything
  // else.
  bool read_terse(std::span<const Clause> clauses, bool is_answer);
  void close_marker(bool stated);
  [[nodiscard]] std::string why_no_move(Flaw of_move, std::optional<Verdict> verdict,
                                        Flaw of_verdict) const;

  const AnswerStyle& style_;
  Buffer<Pile> piles_;
  Board board_;
  Sentence sentence_;
  std::vector<Clause> clauses_;
  Discourse discourse_;
  StatedMoves moves_;
  StatedVerdicts verdicts_;
  // The word classes of the previous line, if it may be an unfinished label such as "Stones to
  // take".
  WordSet unfinished_;
  TerseAnswer terse_;            // the most recent terse answer
  bool mark_is_open_ = false;    // a marker such as "Answer:" still awaits its answer
  bool mark_is_unread_ = false;  // the answer after the last marker could not be read
  std::size_t words_ = 0;
  std::size_t foreign_words_ = 0;
};

}  // namespace nimsum::english
