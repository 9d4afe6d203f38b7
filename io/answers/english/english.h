#pragma once

#include "io/answers/english/statements.h"

namespace nimsum::english {

// Reads a move and a verdict from plain English, in time linear in the text. A sentence is cut into
// words, then noun phrases, then clauses. A clause states a move or a verdict only if the words
// that govern it are known. Other clauses are ignored, unless they clearly take it back.
class Reader {
 public:
  // The style outlives the reader.
  explicit Reader(const AnswerStyle& style) : style_(style) {}

  void read(const Question& question, std::string_view text, Claim& claim);

  // The verdict alone, if there is a clear one. The text's moves are not judged.
  std::optional<Verdict> read_verdict(const Question& question, std::string_view text);
  // Whether the text rejects or corrects its move, and gives no other.
  bool takes_back(const Question& question, std::string_view text);

 private:
  // False for a sentence that is too long.
  bool read_sentences(const Question& question, std::string_view text);
  void read_sentence();
  void read_clause(const Clause& clause);
  bool read_terse(std::span<const Clause> clauses, bool is_answer);
  void hold_to_mark(bool stated);
  [[nodiscard]] std::string why_no_move(Flaw of_move, std::optional<Verdict> verdict,
                                        Flaw of_verdict) const;

  const AnswerStyle& style_;
  Buffer<Pile> piles_;
  Board board_;
  Sentence sentence_;
  std::vector<Clause> clauses_;
  Scene scene_;
  StatedMoves moves_;
  StatedVerdicts verdicts_;
  WordSet unfinished_;         // the classes of the line before, if a number may complete it
  TerseAnswer terse_;          // the last one
  bool mark_is_open_ = false;  // its answer is still to come
  bool mark_is_unread_ = false;
  std::size_t words_ = 0;
  std::size_t foreign_words_ = 0;
};

}  // namespace nimsum::english
