#pragma once

#include <vector>

#include "io/answers/english/sentences.h"

namespace nimsum::english {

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

}  // namespace nimsum::english
