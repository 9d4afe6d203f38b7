#include "io/answers/english/english.h"

#include <algorithm>
#include <utility>

#include "io/answers/english/governors.h"
#include "io/answers/english/grammar.h"
#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;

// Until a move is made, "they" may be the first player.
void resolve_pronouns(Context& context) {
  Token& they = context.earlier.they;
  for (Token& token : context.sentence.tokens) {
    if (is_any(token.word, answer, mark) && static_cast<Marked>(token.value) == Marked::my_move)
      context.earlier.mover = Person::first;
    if (!is_any(token.word, mover, opponent, anybody)) continue;
    const auto person = static_cast<Person>(token.value);
    if (person == Person::pronoun) {
      if (!context.said.move && they.word == mover)
        token = {.word = mover,
                 .value = static_cast<Person>(they.value) == Person::by_name ? they.value : 0};
      if (token.word == opponent) token = {opponent};
    } else if (token.word != anybody) {
      they = person == Person::first || person == Person::second ? Token{opponent} : token;
    }
  }
}

// As in "Alice, who moves first" or "the second player (Bob)".
bool puts_alice_first(Words words) {
  const auto is_named = [](const Token& token) {
    return is_any(token.word, mover, opponent) &&
           static_cast<Person>(token.value) == Person::by_name;
  };
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::size_t other = at + (is_any(words[at + 1].word, comma, open, link) ? 2 : 1);
    const std::size_t next = other + (word_at(words, other) == article ? 1 : 0);
    if (next >= words.size() || is_named(words[at]) == is_named(words[next])) continue;
    if (words[at].word == words[next].word ||
        (words[at].word == mover && words[next].word == well_played))
      return true;
  }
  return false;
}

// A player is the subject if named before any verb of moving: "leave the opponent 4" has none.
void follow_subject(Now& now, const Clause& clause, WordSet sentence) {
  // A rule that is given as the reason makes no move.
  const bool was_reason = now.subject && is_any(now.subject->word, rule, anybody) &&
                          sentence.has(because) && clause.joints.has(comma) &&
                          is_any(clause.words[0].word, take, reduce, empty);
  if (clause.joints.has(so, but) || was_reason) now.subject.reset();
  if (clause.joints.has(so) && now.scene == Scene::other_position &&
      clause.classes.has(take, reduce))
    now.scene = Scene::this_turn;
  if (!clause.classes.has(mover, opponent, anybody, rule)) return;
  bool named = false;
  for (const Token& token : clause.words) {
    if (is_any(token.word, take, empty, reduce, split, leave, yields, arrow, from, for_whom))
      return;
    if (token.word == opponent && static_cast<Person>(token.value) == Person::object) return;
    if (named && !is_any(token.word, link, would, article, mover, opponent)) return;
    if (!is_any(token.word, mover, opponent, anybody, rule)) continue;
    if (token.word == anybody && static_cast<Person>(token.value) == Person::relative &&
        now.seen.has(mover) && !now.seen.has(opponent))
      return;
    now.subject = token;
    if (token.word == anybody) return;
    named = true;
  }
}

bool corrects(const Clause& clause) {
  return clause.words[0].word == correction || clause.words.back().word == correction ||
         word_at(clause.words, 1) == correction ||
         (clause.words.size() == 1 && clause.classes.has(no));
}

// Words that take back what was said, or turn to later moves.
void read_signals(Context& context, const Clause& clause) {
  const WordSet& classes = clause.classes;
  Conclusion& said = context.said;
  Now& now = context.now;
  if (corrects(clause)) {
    said.doubt();
    context.earlier.scene = now.scene = Scene::this_turn;
    now.moved_in = nullptr;
  }
  if (context.earlier.sentences == 1 && &clause == context.clauses.data() &&
      clause.words.size() == 1) {
    if (classes.has(yes)) said.implied = Verdict::win;
    if (classes.has(no)) said.verdict.miss();
  }
  // "That is not it" takes a move back, though no word says so.
  if (clause.words[0].word == it && classes.has(negation) && now.focus != Focus::aside &&
      !classes.has(outcome, outcome_verb, outcome_adjective, rejection, opponent, mover))
    said.move.doubt();
  // So does "but I don't", of anything.
  if (clause.words.size() > 1 && clause.words.size() <= 3 && clause.words.back().word == negation &&
      !clause.supposed)
    said.doubt();
  const bool follows_statement =
      context.earlier.last_statement > 0 && now.focus != Focus::aside &&
      context.earlier.last_statement + (context.sentence.line == Line::heading ? 0 : 1) >=
          context.earlier.sentences;
  if (follows_statement && !(said.move && context.is_by_opponent()) &&
      is_unknown_remark(clause, context.clauses))
    said.doubt();
  if (classes.has(concession)) said.verdict.miss();
  if (classes.has(later) && said.move && !said.move.doubted()) now.scene = Scene::later_turn;
  // Whatever was marked before gives way to what is marked now.
  if (classes.has(mark)) said.outrank_earlier();
}

// As "pile 3 fails" is, or "my earlier move was wrong" before any move.
bool is_of_other_move(const Context& context, const Clause& clause, const MovePhrase& phrase) {
  // Far from any statement, a word such as "bad" must point back at one to count.
  const bool is_far = context.earlier.last_statement + 1 < context.earlier.sentences;
  if (is_far && clause.words.size() > 4 && !clause.classes.has(answer, move, mover) &&
      clause.words[0].word != it)
    return true;
  if (!context.said.move) return clause.classes.has(move) && clause.classes.has(reported);
  const auto changes_pile = [&phrase](const Statement<PlainMove>& each) {
    return each.value.changes.empty() ||
           std::ranges::count(each.value.changes, phrase.pile, &Change::pile) > 0;
  };
  return phrase.pile && std::ranges::none_of(context.said.move.statements, changes_pile);
}

// Gives whether the clause hedges.
bool read_clause(Context& context, const Clause& clause) {
  const WordSet& classes = clause.classes;
  Now& now = context.now;
  now.seen.add(classes);
  follow_subject(now, clause, context.sentence.classes);
  const bool may_move = classes.has(number, odd_number, result, list, named_pile, unknown_pile,
                                    both, take, empty, reduce, split, leave);
  const MovePhrase move =
      may_move ? read_move_phrase(clause.words, context.sentence, context.board) : MovePhrase();
  read_signals(context, clause);
  const bool has_outcome = classes.has(outcome, outcome_verb, outcome_adjective, outcome_role);
  // What the opponent may do is no doubt of the reply's own, and moves joined by "or" are rivals.
  const bool is_own = !clause.supposed && now.scene != Scene::later_turn &&
                      !context.is_by_opponent() && !classes.has(any_move);
  const bool offers_other =
      (classes.has(or_else) &&
       (move.has_amount() || has_outcome || clause.words[0].word == or_else) &&
       !(clause.words[0].word == or_else && move.has_amount())) ||
      (clause.joints.has(or_else) && !move.has_amount() && !move.pile);
  const bool hedges = (offers_other && is_own) ||
                      (classes.has(hedge) &&
                       !(classes.has(take) && (context.is_by_opponent() || context.has_moved())));
  read_move(context, clause, move);
  if (!clause.supposed && has_outcome) read_outcome(context, clause, move);
  if (classes.has(rejection) && !classes.has(concession, opponent) && now.focus != Focus::aside &&
      !is_of_other_move(context, clause, move))
    reject_move(context);
  return hedges;
}

// Moves that stand together are each said to win by words such as "any of these" or "also wins".
void endorse_choices(Context& context) {
  const WordSet& seen = context.now.seen;
  std::vector<Statement<PlainMove>>& moves = context.said.move.statements;
  if (moves.size() < 2 || seen.has(negation, no, none, hedge, rejection, reported, inquiry)) return;
  const bool wins = seen.has(outcome, outcome_verb, outcome_adjective) ||
                    context.said.clear_verdict() == Verdict::win;
  const bool adds =
      context.has_moved() && (seen.has(also, other_move) || context.sentence.classes.has(or_else));
  if (!wins || !(seen.has(choices) || adds)) return;
  std::size_t reached = context.earlier.sentences;
  std::size_t first = moves.size();
  while (first > 0 && moves[first - 1].sentence + 1 >= reached) reached = moves[--first].sentence;
  if (adds && first > 0) --first;
  for (Statement<PlainMove>& each : std::span(moves).subspan(first)) each.said_to_win = true;
}

}  // namespace

void Reader::read(const Question& question, std::string_view text, Claim& claim,
                  const Glossary& glossary) {
  if (!read_sentences(question, text, glossary)) {
    claim.unreadable = "a sentence is too long to read";
    return;
  }
  Conclusion& said = context_.said;
  said.settle(context_.board, context_.style.match, claim);
  if (!claim.unreadable.empty() && 6 * foreign_words_ > words_)
    claim.unreadable = "it seems not to be in English; --move-regex reads other languages";
  if (!context_.style.keeps_text) return;
  std::string_view last;
  const auto add_texts = [&](const auto& standing) {
    for (const auto& statement : standing.statements) {
      if (std::exchange(last, statement.text).data() != statement.text.data()) claim.add_text(last);
    }
  };
  add_texts(said.move);
  add_texts(said.verdict);
}

std::optional<Verdict> Reader::read_verdict(const Question& question, std::string_view text,
                                            const Glossary& glossary) {
  if (!read_sentences(question, text, glossary)) return std::nullopt;
  return context_.said.clear_verdict();
}

bool Reader::stands_by(const Question& question, std::string_view text, std::string_view move) {
  const Standing<PlainMove>& made = context_.said.move;
  const auto is_that_move = [](const Statement<PlainMove>& each) {
    return each.rank != Rank::unvouched &&
           std::ranges::count(each.value.changes, Glossary::kTake, &Change::take) > 0;
  };
  return read_sentences(question, text, {.move = move}) && !made.doubted() &&
         std::ranges::any_of(made.statements, is_that_move);
}

bool Reader::read_sentences(const Question& question, std::string_view text,
                            const Glossary& glossary) {
  const AnswerStyle& style = context_.style;
  context_.board.reset(*question.game, question.run->widened(question.index, piles_).piles,
                       style.style.index_base);
  context_.said = {};
  context_.earlier = {};
  lead_ = style.answer_in ? Lead::answer : Lead::nothing;
  lead_sentence_ = words_ = foreign_words_ = open_mark_ = 0;
  for (SentenceReader sentences(text, question.piles(), style.case_sensitive, glossary);
       sentences.next(context_.sentence);) {
    if (context_.sentence.tokens.size() >= SentenceReader::kMostTokens) return false;
    read_sentence();
  }
  if (open_mark_ != 0) context_.said.doubt();  // it was cut off before its answer
  return true;
}

void Reader::read_sentence() {
  Sentence& sentence = context_.sentence;
  Earlier& earlier = context_.earlier;
  ++earlier.sentences;
  join_noun_phrases(sentence, context_.board);
  words_ += sentence.tokens.size();
  if (sentence.classes.has(foreign))
    foreign_words_ += std::ranges::count(sentence.tokens, foreign, &Token::word);
  if (sentence.classes.has(mover, opponent, anybody, answer, mark)) {
    earlier.alice_is_first = earlier.alice_is_first || (sentence.classes.has(mover, opponent) &&
                                                        puts_alice_first(sentence.tokens));
    resolve_pronouns(context_);
  }
  // A line of play that was only tried out ends with its paragraph.
  if (sentence.breaks_before > 1 && (!context_.said.move || context_.said.move.doubted()))
    earlier.scene = Scene::this_turn;
  split_clauses(sentence, context_.board.game().play(), context_.clauses);
  // A lead reaches over the next sentence and any list. An answer's reaches to the end of its
  // paragraph.
  const bool in_list = sentence.line == Line::item || sentence.line == Line::table_row;
  const bool goes_on = lead_ == Lead::answer && sentence.breaks_before < 2 &&
                       earlier.last_statement + 1 >= earlier.sentences;
  if (sentence.line == Line::heading ||
      (earlier.sentences > lead_sentence_ + 1 && !in_list && !goes_on))
    lead_ = Lead::nothing;
  context_.now = {.lead = lead_};
  if (context_.clauses.empty()) return;
  if (!read_terse_sentence()) {
    bool hedges = false;
    for (const Clause& clause : context_.clauses) {
      hedges = read_clause(context_, clause) || hedges;
      const bool opens_answer = context_.now.seen.has(answer, mark) ||
                                (lead_ == Lead::answer && earlier.sentences == lead_sentence_ + 1);
      if (opens_answer && clause.words.size() <= 8 && !clause.classes.has(take, outcome))
        read_terse_answer(context_, {&clause, 1});
    }
    if (hedges) context_.said.doubt();
  }
  endorse_choices(context_);
  hold_to_mark();
  follow_lead();
  earlier.line = sentence.line;
  earlier.focus = context_.now.focus;
  earlier.topic = context_.now.topic.pile_or(std::nullopt);
}

bool Reader::read_terse_sentence() {
  const Sentence& sentence = context_.sentence;
  const bool may_be_answer = context_.earlier.sentences == 1 || lead_ == Lead::answer ||
                             sentence.classes.has(answer, mark);
  if (!may_be_answer || sentence.tokens.size() > 16 || sentence.text.ends_with(':')) return false;
  context_.now.seen = sentence.classes;
  if (sentence.classes.has(mark)) context_.said.outrank_earlier();
  if (read_terse_answer(context_, context_.clauses)) return true;
  context_.now.seen = {};
  return false;
}

// If what a mark holds cannot be read, nothing earlier may be graded in its place.
void Reader::hold_to_mark() {
  const WordSet& seen = context_.now.seen;
  const std::size_t number = context_.earlier.sentences;
  if (seen.has(mark)) open_mark_ = number;
  if (open_mark_ == 0) return;
  const Token& last = context_.clauses.back().words.back();
  const bool is_empty = is_any(last.word, mark, colon) || context_.sentence.text.ends_with(':');
  if (is_empty && context_.earlier.last_statement != number) return;
  open_mark_ = 0;
  const bool stated = context_.earlier.last_statement == number ||
                      (seen.has(yes) && context_.sentence.tokens.size() <= 4);
  const Standing<PlainMove>& move = context_.said.move;
  const bool names_move = seen.has(take, reduce, empty, named_pile, unknown_pile) &&
                          context_.now.scene == Scene::this_turn && !seen.has(rule);
  if (!stated) context_.said.doubt();
  if (names_move && move && !context_.has_moved() && move.statements.back().sentence < number)
    context_.said.move.doubt();
}

void Reader::follow_lead() {
  const Sentence& sentence = context_.sentence;
  const bool asks_winner =
      sentence.question && sentence.tokens.size() == 1 && sentence.classes.has(outcome_role);

  const bool is_title = sentence.tokens.size() <= 3 && context_.now.seen.has(answer, mark) &&
                        context_.earlier.last_statement != context_.earlier.sentences;
  const bool announces = asks_winner || sentence.line == Line::heading || is_title ||
                         (sentence.line == Line::table_row &&
                          context_.earlier.line != Line::table_row && lead_ == Lead::nothing) ||
                         sentence.tokens.back().word == colon;
  if (!announces &&
      !(context_.is_answer() && context_.earlier.last_statement == context_.earlier.sentences))
    return;
  if (sentence.line == Line::item && lead_ != Lead::nothing) return;
  lead_ = announces && !asks_winner ? lead_of(context_) : Lead::answer;
  lead_sentence_ = context_.earlier.sentences - (announces ? 0 : 1);
}

}  // namespace nimsum::english
