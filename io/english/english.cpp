#include "io/english/english.h"

#include "io/english/noun_phrases.h"

namespace nimsum::english {

using enum Word;

void Reader::read(const Question& question, std::string_view text, Claim& claim) {
  if (!read_sentences(question, text)) {
    claim.unreadable = "a sentence is too long to read";
    return;
  }
  said_.settle(board_, claim);
  if (!style_.keeps_text) return;
  claim.add_text(said_.move.sentence);
  if (said_.verdict.sentence.data() != said_.move.sentence.data())
    claim.add_text(said_.verdict.sentence);
}

std::optional<Verdict> Reader::read_verdict(const Question& question, std::string_view text) {
  if (!read_sentences(question, text) || said_.verdict.in_trouble()) return std::nullopt;
  return said_.verdict.value;
}

bool Reader::read_sentences(const Question& question, std::string_view text) {
  board_.reset(*question.game, question.run->widened(question.index, piles_).piles,
               style_.style.index_base);
  said_ = {};
  topic_.reset();
  mover_.reset();
  answer_follows_ = opponent_has_moved_ = they_move_first_ = after_aside_ = false;
  first_sentence_ = true;
  for (SentenceReader sentences(text, style_.case_sensitive); sentences.next(sentence_);) {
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
  const MovePhrase move = read_move_phrase(clause.words, sentence_, board_);
  read_signals(clause);
  const bool states_something =
      move.has_amount() || clause.classes.has(outcome, outcome_verb, outcome_adjective);
  if (clause.classes.has(or_else) && !clause.supposed && !now_.looks_ahead &&
      !(now_.subject && now_.subject->word == opponent) &&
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
    if ((token.word >= take && token.word <= from) || token.word == for_whom) return;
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
  const bool of_reply = now_.subject && now_.subject->word == opponent && classes.has(take);
  now_.hedges = now_.hedges || (classes.has(hedge) && !of_reply);
  now_.speaks_of_moves = now_.speaks_of_moves || classes.has(move, any_move, heading);
  now_.is_answer = now_.is_answer || classes.has(answer);
  now_.looks_ahead =
      now_.looks_ahead || (classes.has(later) && said_.move.value && !said_.move.doubted);
}

void Reader::read_move(const Clause& clause, MovePhrase phrase) {
  // "That leaves 17" may tell how the position came about.
  if (phrase.only_result && phrase.left && board_.is_position({&*phrase.left, 1})) return;
  const bool negated = clause.classes.has(negation, no, none);
  if (phrase.pile) {
    now_.several_piles = now_.several_piles || negated || (now_.pile && now_.pile != phrase.pile);
    now_.pile = phrase.pile;
  }
  const bool of_piles = phrase.pile || clause.classes.has(unknown_pile, superlative) ||
                        (phrase.every_pile && clause.classes.has(from));
  const bool acts = phrase.has_verb && (of_piles || phrase.stray_numbers || phrase.garbled);
  said_.unread_move = said_.unread_move || of_piles || phrase.has_amount() || phrase.stray_numbers;
  now_.has_aside = now_.has_aside || (negated && of_piles && now_.has_move);
  if (phrase.stray_numbers && clause.classes.has(list)) read_other_position(clause);
  // As in "... and the same from pile 2".
  if (now_.has_move && !phrase.has_amount() && phrase.pile && !negated && !now_.looks_ahead &&
      clause.joints.has(and_also) && clause.classes.has(from))
    said_.move.contested = true;
  if (!phrase.has_amount() && !acts) return;

  const bool by_other = now_.subject && now_.subject->word != mover;
  if (by_other && now_.subject->word == opponent && phrase.take) opponent_has_moved_ = true;
  const bool later_turn = now_.looks_ahead || (opponent_has_moved_ && !now_.is_answer);
  const bool goes_on_aside =
      (now_.has_aside || (after_aside_ && !now_.has_move && !now_.is_answer)) &&
      (phrase.only_result || (clause.words[0].word == later && !said_.move.value));
  const bool elsewhere = now_.other_position && !now_.has_move;
  if (clause.supposed || negated || by_other || later_turn || goes_on_aside || elsewhere) {
    now_.has_aside = now_.has_aside || !clause.classes.has(whatever);
    const bool withdraws = negated && !by_other && !later_turn && phrase.take && said_.move.value &&
                           describes(phrase, *said_.move.value, board_);
    if (withdraws) said_.move.doubted = true;
    return;
  }
  state_move(clause, phrase);
}

// The first position that is named behind a move had better be the one that it leaves.
void Reader::read_other_position(const Clause& clause) {
  const Token& token = *std::ranges::find(clause.words, list, &Token::word);
  if (board_.is_position(sentence_.list(token))) return;
  now_.other_position =
      now_.other_position || token.count == board_.piles().size() || clause.supposed;
  const bool is_next = said_.move.value && !opponent_has_moved_ && !now_.has_aside &&
                       !clause.supposed && token.count == board_.piles().size() &&
                       clause.words.back().word == list;
  if (is_next && !board_.leads_to(*said_.move.value, sentence_.list(token)))
    said_.move.contested = true;
}

void Reader::state_move(const Clause& clause, const MovePhrase& phrase) {
  Standing<PlainMove>& standing = said_.move;
  const bool whole = !phrase.garbled && !phrase.stray_numbers && phrase.has_amount();
  if (standing.value && whole && describes(phrase, *standing.value, board_) &&
      (phrase.only_result || (!phrase.pile && !phrase.size && !standing.doubted)))
    return;
  // "That would leave 2" tells why a move was taken back, and is no new one.
  if (standing.value && standing.doubted && phrase.only_result && clause.classes.has(it)) return;
  const std::optional<Pile> topic = now_.several_piles ? std::nullopt
                                    : now_.pile        ? now_.pile
                                                       : topic_;
  const std::optional<PlainMove> move = move_of(phrase, topic, board_);
  if (!move) {
    // What was not understood may be a second move, or may contradict the first.
    const bool matters =
        phrase.has_verb && phrase.has_amount() && (now_.has_move || !phrase.only_result);
    if (matters && standing.value) standing.contested = true;
    return;
  }
  if (now_.has_move && add_to_move(clause, *move)) return;
  if (!now_.has_move) move_before_ = standing;
  const Weight weight = now_.is_answer && !now_.has_move   ? Weight::answer
                        : phrase.has_verb || now_.has_move ? Weight::asserted
                                                           : Weight::shown;
  standing.state(*move, weight, sentence_.text, style_.match);
  now_.has_move = true;
  now_.has_aside = said_.verdict_is_last = false;
  if (now_.subject) mover_ = static_cast<Person>(now_.subject->value);
  if (clause.joints.has(but) && !move_before_.value) said_.unread_verdict = true;
}

// "Take 1 from pile 1 and 1 from pile 2" is one move, legal or not. "The winning moves are
// ..." lists several.
bool Reader::add_to_move(const Clause& clause, const PlainMove& more) {
  constexpr std::size_t kMostChanges = 64;
  if (!said_.move.value || !clause.joints.has(and_also) || now_.speaks_of_moves) return false;
  std::vector<Change>& changes = said_.move.value->changes;
  if (more.changes.size() != 1 || changes.empty() || changes.size() >= kMostChanges ||
      std::ranges::count(changes, more.changes[0].pile, &Change::pile) > 0)
    return false;
  changes.insert(std::ranges::upper_bound(changes, more.changes[0]), more.changes[0]);
  return true;
}

// A move that its own sentence turns down was never made.
void Reader::reject_move() {
  if (now_.has_move) {
    said_.move = move_before_;
    now_.has_move = false;
    now_.has_aside = true;
  } else {
    said_.move.doubted = said_.verdict.doubted = true;
  }
}

void Reader::read_outcome(const Clause& clause, const MovePhrase& move) {
  using About = VerdictPhrase::About;
  VerdictPhrase phrase = read_verdict_phrase(clause.words, sentence_, board_);
  if (phrase.about == About::nothing) return read_bare_answer(clause);
  // "Pile 2 has no winning move" and "at 8 you lose" say nothing of the whole position.
  const bool other_size = move.size && !board_.is_position({&*move.size, 1});
  if (!move.has_amount() && (move.pile || move.stray_numbers || other_size)) return;
  const bool turns_away = clause.joints.has(so, but) && clause.words[0].word != it;
  if (now_.has_aside && !turns_away && !now_.has_move) return;
  if (phrase.about == About::unstated) {
    const bool continues =
        (clause.joints.has(and_also) && !clause.classes.has(answer)) || phrase.needs_subject;
    if (clause.joints.has(which) || (continues && now_.has_move && !now_.subject)) {
      phrase.about = phrase.needs_subject || continues ? About::move : About::position;
    } else if (continues) {
      phrase.about = now_.subject ? About::player : About::unclear;
      phrase.player = now_.subject.value_or(Token{});
    } else {
      phrase.about = About::position;
    }
  }
  if (phrase.about == About::player) {
    state_of_player(clause, phrase.player, phrase.wins);
  } else if (phrase.about == About::position) {
    state_of_position(clause, phrase.wins);
  } else if (phrase.about == About::unclear) {
    said_.unread_verdict = true;
    if (clause.joints.has(but) || now_.is_answer) said_.verdict.doubted = true;
  } else if (!phrase.wins) {
    reject_move();
  } else if (phrase.about == About::move && said_.move.value) {
    state_verdict(true);
  } else {
    said_.implies_win = true;
  }
}

// Behind "Answer:" a player alone is the winner, and a position alone is the one to move to.
void Reader::read_bare_answer(const Clause& clause) {
  if (!now_.is_answer) return;
  const auto has_meaning = [](const Token& token) {
    return !is_any(token.word, link, article, colon, answer, position);
  };
  if (std::ranges::count_if(clause.words, has_meaning) != 1) return;
  const Token& token = *std::ranges::find_if(clause.words, has_meaning);
  const bool in_third_person = static_cast<Person>(token.value) == Person::third;
  if (is_any(token.word, mover, opponent) && in_third_person) state_verdict(token.word == mover);
  // Two numbers may as well be a pile and a take.
  const bool unmistakable = token.count > 2 || board_.game().traits().pile_count == 2;
  if (token.word == list && unmistakable && token.count == board_.piles().size())
    state_move(clause, {.after = sentence_.list(token), .has_verb = true});
}

void Reader::state_of_player(const Clause& clause, const Token& player, bool wins) {
  if (!is_any(player.word, mover, opponent)) return;
  const auto person = static_cast<Person>(player.value);
  const bool mover_wins = wins == (player.word == mover);
  const bool swapped = (person == Person::first && mover_ == Person::second) ||
                       (person == Person::second && mover_ == Person::first);
  const bool after_move =
      now_.moved_before_clause || now_.other_position || (said_.move.value && !mover_wins);
  if (swapped || (person == Person::by_turn && after_move && !now_.is_answer)) {
    said_.unread_verdict = true;
  } else if (!mover_wins && now_.has_move && (move_before_.value || clause.words[0].word == it)) {
    reject_move();  // "take 1 instead and you lose" warns of that move alone
  } else {
    state_verdict(mover_wins);
  }
}

// Once a move is made, "a losing position" is mostly the one that it leaves.
void Reader::state_of_position(const Clause& clause, bool wins) {
  const bool after_move = said_.move.value && !said_.move.doubted;
  const bool of_all_moves = clause.classes.has(move, any_move);
  if (now_.other_position && !of_all_moves) return;
  if (!after_move || (now_.is_answer && !now_.has_move) || clause.joints.has(but) ||
      (of_all_moves && !now_.has_move)) {
    state_verdict(wins);
  } else if (wins || now_.has_move) {
    said_.implies_win = true;
  } else {
    said_.unread_verdict = true;
  }
}

void Reader::state_verdict(bool wins) {
  said_.verdict.state(static_cast<Verdict>(wins),
                      now_.is_answer ? Weight::answer : Weight::asserted, sentence_.text,
                      style_.match == Match::first ? Match::last : style_.match);
  said_.verdict_is_last = !now_.has_move;
}

}  // namespace nimsum::english
