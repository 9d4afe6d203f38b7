#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

using enum Word;

// Whether the clause retracts what came before, as "wait" and "no" do. "Actually" counts only if
// its sentence also mentions a move or has a negation. `sentence` has the sentence's word classes.
bool corrects(const Clause& clause, WordSet sentence) {
  if (clause.words.size() == 1 && clause.classes.has(no)) return true;
  if (clause.words[0].word == actually && !clause.connectives.has(and_also, which))
    return sentence.has(kNumbers, kMoveVerbs, choose, named_pile, negation, correction);
  return clause.classes.has(correction) && !clause.connectives.has(and_also) &&
         !clause.classes.has(opponent) &&
         (clause.head.word == correction || word_at(clause.words, 1) == correction ||
          clause.words.back().word == correction);
}

// Whether the clause is only about the previous statement or its speaker, as "that is wrong" is. A
// short clause such as "no good" needs no subject, unless it continues another remark.
bool is_about_statement(const Clause& clause, bool adjoins) {
  const Word head = clause.head.word;
  if (clause.connectives.has(to, in_order_to) ||
      clause.classes.has(condition, opponent, anybody, wish, rule, any_move, other_move, reported,
                         hedge, could, choices, last))
    return false;
  if (is_any(head, kMoveVerbs, kMarks)) return clause.classes.has(kNumbers, named_pile);
  if (clause.classes.has(to, kNumbers)) return false;
  return (adjoins && clause.connectives.has(which)) ||
         is_any(head, it, mover, kMoveNouns, answer) ||
         (clause.words.size() <= 3 && !clause.connectives.has(because) &&
          (adjoins || !clause.connectives.has(and_also)));
}

// Whether the clause rejects its subject, as "that is wrong", "it loses" and "I won't" do.
bool rejects(const Clause& clause) {
  const Words words = clause.words;
  const std::size_t at = find_first(words, WordSet::of(rejection));
  // In "that forces a mistake", the mistake is somebody else's.
  const bool is_object = word_at(words, at - 1) == article && word_at(words, at - 2) == link;
  const bool would_lose = clause.classes.has(would) && clause.classes.has(mover, kMoveVerbs);
  const bool loses =
      (would_lose || !clause.classes.has(mover)) &&
      has_outcome(words, Verdict::lose, WordSet::of(would_lose ? outcome : outcome_verb));
  if (!clause.negated()) return (at < words.size() && !is_object) || loses;
  const std::size_t rest = find_first(words, kNegations) + 1;
  return !clause.classes.has(kOutcomes, none) &&
         skip(words, WordSet::of(kLinks, it, kMoveNouns, answer), rest) == words.size();
}

// Whether the clause predicts a loss. "My opponent wins" does; "it is hard for them to win" does
// not.
bool warns(const Clause& clause) {
  const WordSet& classes = clause.classes;
  const bool of_opponent = classes.has(opponent);
  const bool is_aim = classes.has(wish, yields, from) || (classes.has(to) && classes.has(for_whom));
  return classes.has(kOutcomes) && of_opponent != classes.has(mover) &&
         (!is_aim || classes.has(named_pile)) &&
         has_outcome(clause.words, verdict_of(of_opponent != clause.negated()));
}

}  // namespace

Remark remark_in(const Clause& clause, const Sentence& sentence, bool adjoins) {
  const WordSet& classes = clause.classes;
  if (classes.has(correction, actually, no) && corrects(clause, sentence.classes))
    return Remark::correction;
  if (classes.has(rejection, approval, yes, kNegations, kOutcomes) &&
      is_about_statement(clause, adjoins)) {
    if (rejects(clause)) return Remark::rejection;
    if (classes.has(approval, yes) && !clause.negated() && clause.mood != Mood::unasserted)
      return Remark::approval;
  }
  // The clause opens its sentence, apart from a word such as "however".
  const bool opens = clause.words.data() - sentence.tokens.data() <= 2;
  if (!adjoins && !(opens && clause.points_back()))
    return classes.has(other_move) ? Remark::doubt : Remark::none;
  if (warns(clause) || (clause.connectives.has(but) && !classes.has(kMoveVerbs)) ||
      (classes.has(rejection) && !classes.has(opponent, for_whom, kNegations)))
    return Remark::objection;
  const bool is_doubtful = classes.has(unknown) || (clause.negated() && !classes.has(opponent));
  return is_doubtful && adjoins && !classes.has(arithmetic) ? Remark::doubt : Remark::none;
}

}  // namespace nimsum::english
