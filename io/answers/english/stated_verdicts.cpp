// What the words for winning and losing in a reply say of the player to move.
#include "io/answers/english/english.h"

namespace nimsum::english {

using enum Word;

void Reader::read_outcome(const Clause& clause, const MovePhrase& move) {
  using About = VerdictPhrase::About;
  if (!clause.classes.has(outcome, outcome_verb, outcome_adjective, outcome_role))
    return read_bare_answer(clause);
  VerdictPhrase phrase = read_verdict_phrase(clause.words, sentence_, board_);
  if (phrase.about == About::nothing) return;
  // "Pile 2 has no winning move" and "at 8 you lose" say nothing of the whole position.
  const bool other_size = move.size && !board_.is_position({&*move.size, 1});
  if (!move.has_amount() && (move.pile || move.stray_numbers || other_size)) return;
  const bool turns_away = clause.joints.has(so, but) && clause.words[0].word != it;
  if (now_.has_aside && !turns_away && !now_.has_move) return;
  if (phrase.about == About::unstated) supply_subject(clause, phrase);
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

// "... and wins" goes on with the player or the move before it. A bare "lose" is of the position.
void Reader::supply_subject(const Clause& clause, VerdictPhrase& phrase) const {
  using About = VerdictPhrase::About;
  const bool continues =
      phrase.needs_subject || (clause.joints.has(and_also) && !clause.classes.has(answer));
  if (!continues) {
    phrase.about = About::position;
  } else if (clause.joints.has(which) || (now_.has_move && !now_.subject)) {
    phrase.about = About::move;
  } else {
    phrase.about = now_.subject ? About::player : About::unclear;
    phrase.player = now_.subject.value_or(Token{});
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
  const bool unmistakable = token.count > 2 || board_.game().inputs().pile_count == 2;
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
  said_.verdict.state(verdict_of(wins), now_.is_answer ? Weight::answer : Weight::asserted,
                      sentence_.text, style_.match == Match::first ? Match::last : style_.match);
  said_.verdict_is_last = !now_.has_move;
}

}  // namespace nimsum::english
