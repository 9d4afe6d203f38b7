#pragma once

#include "io/answers/english/context.h"

namespace nimsum::english {

// Reads a move and a verdict from plain English, in time linear in the text. A sentence is cut into
// words, then noun phrases, then clauses. A clause states a move or a verdict only if the words
// that govern it are known, and ranked rules choose among the statements. Any doubt leaves it
// unreadable.
class Reader {
 public:
  // The style outlives the reader.
  explicit Reader(const AnswerStyle& style) : context_{style} {}

  void read(const Question& question, std::string_view text, Claim& claim,
            const Glossary& glossary = {});

  // The verdict alone, if there is a clear one. The text's moves are not judged.
  std::optional<Verdict> read_verdict(const Question& question, std::string_view text,
                                      const Glossary& glossary = {});

  // Whether a text makes the move that a part of it spells, and does not just mention it.
  bool stands_by(const Question& question, std::string_view text, std::string_view move);

 private:
  // False for a sentence that is too long.
  bool read_sentences(const Question& question, std::string_view text, const Glossary& glossary);
  void read_sentence();
  bool read_terse_sentence();
  void follow_lead();
  void hold_to_mark();

  Buffer<Pile> piles_;
  Context context_;
  Lead lead_ = Lead::nothing;
  std::size_t lead_sentence_ = 0;
  std::size_t open_mark_ = 0;  // the sentence of a mark whose answer is still to come
  std::size_t words_ = 0;
  std::size_t foreign_words_ = 0;
};

}  // namespace nimsum::english
