#include "io/answers/english/discourse.h"

namespace nimsum::english {
namespace {

using enum Word;

// Whether the words say that Alice moves first: "Alice, who moves first", "the second player
// (Bob)".
bool puts_alice_first(Words words) {
  const std::size_t next = skip(words, WordSet::of(comma, open, kLinks), 1);
  return next < words.size() &&
         (words[0].person == Person::by_name) != (words[next].person == Person::by_name) &&
         (words[0].word == words[next].word ||
          (words[0].word == mover && words[next].word == well_played));
}

// Whether the clause names a position other than the game's: "with 4 left", "from (1, 2, 3)".
bool names_other_position(const Clause& clause, const Sentence& sentence, const Board& board) {
  const Words words = clause.words;
  if (!is_any(words[0].word, with, from, link, there, condition)) return false;
  const std::size_t at =
      skip(words, WordSet::of(with, from, kLinks, there, condition, of, neutral));
  if (at == words.size()) return false;
  if (words[at].word == list)
    return board.piles().size() > 1 && !board.is_position(sentence.list(words[at]));
  return words[at].word == number && board.piles().size() == 1 &&
         !board.is_only_pile(words[at].number) && !clause.classes.has(neutral, limit) &&
         skip(words, WordSet::of(stones, remain, is), at + 1) == words.size();
}

// Whether the clause is about a later turn. Before any move is named, "then I take 2" and "they can
// take 3" are still about the current turn.
bool looks_ahead(const Clause& clause, const Token& subject, bool has_moves) {
  const WordSet& classes = clause.classes;
  const bool acts =
      classes.has(kMoveVerbs, leave, choose) ||
      (clause.words[0].word == then && (clause.words.size() == 1 || classes.has(it, kMoveNouns)));
  if (classes.has(later) || (acts && has_moves && subject.word == opponent)) return true;
  if (!classes.has(then)) return false;
  return clause.head.word == opponent ? !classes.has(reported, last)
                                      : acts && (has_moves || classes.has(can));
}

// Returns the kind of section that a heading or label introduces. `last` is its last clause.
Section section_introduced_by(const Sentence& sentence, const Clause& last, Progress progress) {
  const WordSet& all = sentence.classes;
  const bool lists_moves = all.has(kMoveNouns, choices);
  const bool wins = all.has(approval) || (has_outcome(sentence.tokens, Verdict::win) &&
                                          all.has(kPlayers, outcome, outcome_adjective));
  if (last.classes.has(rejection, errs) ||
      (lists_moves && (last.negated() || has_outcome(last.words, Verdict::lose))) ||
      (progress == Progress::chosen && all.has(then, later, opponent, condition) &&
       !all.has(choices, kAnswers)))
    return Section::asides;
  if (last.mood != Mood::asserted) return Section::scratch_work;
  if (all.has(choices)) return wins ? Section::choices : Section::scratch_work;
  if (!last.classes.has(kNumbers, arithmetic, pile, named_pile, stones) &&
      last.classes.has(unknown))
    return Section::asides;
  return all.has(kAnswers) ? Section::answer : Section::nothing;
}

}  // namespace

void Discourse::begin_sentence(Sentence& sentence, Progress progress) {
  // A sentence such as "This wins" continues the general strategy that the previous one described.
  general_ = general_ && progress == Progress::none && sentence.tokens[0].word == it &&
             seen_.has(leave) && seen_.has(kNumbers, arithmetic) && !sentence.classes.has(kNumbers);
  seen_ = {};
  subject_ = {};
  if (!std::exchange(topic_is_new_, false) || sentence.breaks_before > 1) topic_pile_.reset();
  // A section covers the next sentence and any list after it. An answer marker outside a list ends
  // a section of asides immediately, so that the answer is not ignored.
  const bool in_list = sentence.line == Line::item || sentence.line == Line::table_row;
  const bool is_marked = sentence.classes.has(kMarks) && section_ == Section::asides;
  if (sentence.line == Line::heading || (!in_list && (!section_is_new_ || is_marked)))
    section_ = Section::nothing;
  if (!sentence.classes.has(kPlayers, anybody) ||
      (progress != Progress::none &&
       std::ranges::count(sentence.tokens, Person::by_name, &Token::person) == 0))
    return;
  for (Token& token : sentence.tokens) {
    if (token.person == Person::pronoun && progress == Progress::none) token = they_;
    if (!is_any(token.word, kPlayers)) continue;
    const bool is_third = token.person == Person::third || token.person == Person::by_name ||
                          token.person == Person::by_turn;
    they_ = is_third ? token : Token{opponent};
    alice_is_first_ =
        alice_is_first_ ||
        (is_third && puts_alice_first({&token, sentence.tokens.data() + sentence.tokens.size()}));
  }
}

// Updates the subject. A player is the subject if named first in the clause or right before the
// verb, so "leave the opponent 4" has none. `moves` is whether the clause states a move.
void Discourse::follow_subject(const Clause& clause, bool moves) {
  const Words words = clause.words;
  std::size_t at =
      find_first(words, clause.classes.has(kMoveVerbs, leave) ? WordSet::of(kMoveVerbs, leave)
                                                              : WordSet::of(to));
  if (at == words.size()) at = 0;
  while (at > 0 && is_any(words[at - 1].word, kLinks, to, it, from, then, also, has, negation,
                          hedge, neutral, unknown))
    --at;
  const Token nearest = at > 0 ? words[at - 1] : Token{};
  const Token head = clause.head;
  if (is_any(head.word, opponent, anybody) && head.person != Person::object) {
    subject_ = head;
  } else if (is_any(nearest.word, kPlayers, anybody) || head.word == mover) {
    subject_ = resolve_you(is_any(nearest.word, kPlayers, anybody) ? nearest : head);
  } else if ((!clause.connectives.has(and_also, or_else, to, close) && head.word != list) ||
             clause.connectives.has(so, but)) {
    subject_ = {};
  }

  alice_is_first_ =
      alice_is_first_ || (moves && subject_.person == Person::by_name && subject_.word == mover);
  // The speaker plays in "I take 2", but not in "I recommend taking 2" or "I would take 2".
  const bool is_mine = (head.word == move ? head : subject_).person == Person::i && moves &&
                       clause.classes.has(kMoveVerbs) && !clause.classes.has(approval) &&
                       !seen_.has(would);
  speaker_plays_ =
      speaker_plays_ || is_mine || (head.word == move_mark && head.person == Person::i);
}

Token Discourse::resolve_you(const Token& player) const {
  return player.person == Person::you && speaker_plays_ && !is_answer() ? Token{opponent} : player;
}

void Discourse::follow_topic(const Clause& clause) {
  for (const Token& token : clause.words) {
    if (token.word != named_pile) continue;
    const bool blurs = clause.negated() || (topic_is_new_ && topic_pile_ != token.number);
    topic_pile_ = blurs ? std::nullopt : std::optional(token.number);
    topic_is_new_ = true;
  }
}

void Discourse::enter(const Clause& clause, const MovePhrase& phrase, const Sentence& sentence,
                      const Board& board, Progress progress) {
  const WordSet& classes = clause.classes;
  const bool begins = &clause.words.front() == sentence.tokens.data();
  seen_.add(classes);
  seen_.add(clause.connectives);
  if (classes.has(kPlayers, anybody, move, move_mark) || subject_.word != unknown)
    follow_subject(clause, phrase.has_amount() && !sentence.question);
  if (classes.has(named_pile)) follow_topic(clause);
  if (clause.connectives.has(so, but)) {
    general_ = false;
    turn_ = std::min(turn_, progress == Progress::none ? Turn::current : Turn::uncertain);
  }
  if (classes.has(kMarks, correction) || (begins && sentence.line == Line::heading))
    turn_ = Turn::current;
  // "By leaving a multiple of 4" describes a method, not a move.
  const bool tells_method =
      !phrase.has_amount() &&
      (clause.words[0].word == by || (classes.has(leave) && classes.has(arithmetic)));
  general_ = general_ || classes.has(rule, wish) || (tells_method && progress == Progress::none);
  if (looks_ahead(clause, subject_, progress != Progress::none))
    turn_ = std::max(turn_, Turn::later);
  if (classes.has(number, list) && names_other_position(clause, sentence, board))
    turn_ = Turn::hypothetical;
}

void Discourse::end_sentence(const Sentence& sentence, const Clause& last, bool stated,
                             Progress progress) {
  // After a sentence about another position, the turn stays uncertain for as long as the following
  // sentences mention numbers or the opponent.
  const bool goes_on =
      progress != Progress::none &&
      (turn_ >= Turn::later || (turn_ == Turn::uncertain && seen_.has(kNumbers, opponent)));
  turn_ = goes_on ? Turn::uncertain : Turn::current;

  const bool is_title = sentence.tokens.size() <= 3 && seen_.has(kAnswers) && !stated;
  section_is_new_ =
      (sentence.line == Line::heading || is_title || sentence.tokens.back().word == colon) &&
      (sentence.line != Line::item || section_ == Section::nothing);
  if (section_is_new_) section_ = section_introduced_by(sentence, last, progress);
}

}  // namespace nimsum::english
