#include "io/answers/english/english.h"

#include "io/answers/english/noun_phrases.h"

namespace nimsum::english {

using enum Word;

void Reader::read(const Question& question, std::string_view text, Claim& claim) {
  if (!read_sentences(question, text, {})) {
    claim.unreadable = "a sentence is too long to read";
    return;
  }
  said_.settle(board_, claim);
  if (!style_.keeps_text) return;
  claim.add_text(said_.move.sentence);
  if (said_.verdict.sentence.data() != said_.move.sentence.data())
    claim.add_text(said_.verdict.sentence);
}

std::optional<Verdict> Reader::read_verdict(const Question& question, std::string_view text,
                                            const Glossary& glossary) {
  if (!read_sentences(question, text, glossary) || said_.verdict.in_trouble()) return std::nullopt;
  return said_.verdict.value;
}

bool Reader::read_sentences(const Question& question, std::string_view text,
                            const Glossary& glossary) {
  board_.reset(*question.game, question.run->widened(question.index, piles_).piles,
               style_.style.index_base);
  said_ = {};
  topic_.reset();
  mover_.reset();
  answer_follows_ = style_.answer_in.has_value();
  opponent_has_moved_ = they_move_first_ = after_aside_ = false;
  first_sentence_ = true;
  for (SentenceReader sentences(text, style_.case_sensitive, glossary);
       sentences.next(sentence_);) {
    if (sentence_.tokens.size() >= SentenceReader::kMostTokens) return false;
    read_sentence();
    first_sentence_ = false;
  }
  return true;
}

void Reader::read_sentence() {
  join_noun_phrases(sentence_, board_);
  resolve_pronouns();
  split_clauses(sentence_, board_.game().play(), clauses_);
  now_ = {.is_answer = answer_follows_};
  for (const Clause& clause : clauses_) read_clause(clause);
  if (now_.hedges) said_.move.doubted = said_.verdict.doubted = true;
  after_aside_ = now_.has_aside;
  topic_ = now_.several_piles ? std::nullopt : now_.pile;
  answer_follows_ = sentence_.tokens.size() <= 3 && WordSet(sentence_.tokens).has(answer) &&
                    !WordSet(sentence_.tokens).has(outcome, outcome_adjective, number, list);
  if (now_.is_answer && sentence_.text.ends_with(';')) answer_follows_ = true;
}

// Until a move is made, "they" may be the first player.
void Reader::resolve_pronouns() {
  for (Token& token : sentence_.tokens) {
    if (!is_any(token.word, mover, opponent)) continue;
    const auto person = static_cast<Person>(token.value);
    if (person != Person::pronoun) {
      they_move_first_ =
          token.word == mover && (person == Person::third || person == Person::by_turn);
    } else {
      token = {they_move_first_ && !said_.move.value ? mover : opponent};
    }
  }
}

void Reader::read_clause(const Clause& clause) {
  now_.moved_before_clause = now_.has_move;
  follow_subject(clause);
  const bool may_move = clause.classes.has(number, odd_number, result, list, named_pile,
                                           unknown_pile, both, take, empty, reduce, split, leave);
  const MovePhrase move =
      may_move ? read_move_phrase(clause.words, sentence_, board_) : MovePhrase();
  read_signals(clause);
  const bool states_something =
      move.has_amount() || clause.classes.has(outcome, outcome_verb, outcome_adjective);
  if (clause.classes.has(or_else) && !clause.supposed && !now_.looks_ahead && !is_by_opponent() &&
      (states_something || clause.words[0].word == or_else))
    now_.hedges = true;
  read_move(clause, move);
  if (!clause.supposed) read_outcome(clause, move);
  if (clause.classes.has(rejection) && !clause.classes.has(concession, opponent) && !now_.has_aside)
    reject_move();
}

// A player is the subject if named before any verb of moving: "leave the opponent 4" has none.
void Reader::follow_subject(const Clause& clause) {
  if (clause.joints.has(so, but)) now_.subject.reset();
  if (!clause.classes.has(mover, opponent, anybody, rule)) return;
  bool named = false;
  for (const Token& token : clause.words) {
    if (is_any(token.word, take, empty, reduce, split, leave, yields, arrow, from, for_whom))
      return;
    if (named && !is_any(token.word, link, would, article, mover, opponent)) return;
    if (!is_any(token.word, mover, opponent, anybody, rule)) continue;
    now_.subject = token;
    if (token.word == anybody) return;
    named = true;
  }
}

void Reader::read_signals(const Clause& clause) {
  const WordSet& classes = clause.classes;
  const bool bare_no = clause.words.size() == 1 && classes.has(no);
  const bool corrects = clause.words[0].word == correction ||
                        clause.words.back().word == correction ||
                        word_at(clause.words, 1) == correction;
  if (corrects || bare_no) {
    said_.move.doubted = said_.verdict.doubted = true;
    opponent_has_moved_ = now_.looks_ahead = now_.has_move = false;
  }
  if (first_sentence_ && &clause == clauses_.data() && clause.words.size() == 1) {
    said_.implies_win = classes.has(yes);
    said_.unread_verdict = bare_no;
  }
  // "That is not it" takes a move back, though no word says so.
  if (clause.words[0].word == it && classes.has(negation) && !now_.has_aside &&
      !classes.has(outcome, outcome_verb, outcome_adjective, rejection))
    said_.move.doubted = true;
  // So does "but I don't", of a verdict.
  const bool denies =
      clause.words.size() <= 3 && clause.words.back().word == negation && !clause.supposed;
  if (denies && clause.words.size() > 1) said_.verdict.doubted = true;
  said_.unread_verdict = said_.unread_verdict || classes.has(concession);
  // What the opponent may do is no doubt of the reply's own.
  const bool of_reply = is_by_opponent() && classes.has(take);
  now_.hedges = now_.hedges || (classes.has(hedge) && !of_reply);
  now_.speaks_of_moves = now_.speaks_of_moves || classes.has(move, any_move, heading);
  now_.is_answer = now_.is_answer || classes.has(answer);
  now_.looks_ahead =
      now_.looks_ahead || (classes.has(later) && said_.move.value && !said_.move.doubted);
}

}  // namespace nimsum::english
