// Which of the moves that a reply names are its own.
#include "io/answers/english/english.h"

namespace nimsum::english {

using enum Word;

void Reader::read_move(const Clause& clause, const MovePhrase& phrase) {
  // "That leaves 17" may tell how the position came about.
  if (phrase.only_result && phrase.left && board_.is_position({&*phrase.left, 1})) return;
  const bool of_piles = phrase.pile || clause.classes.has(unknown_pile, superlative) ||
                        (phrase.every_pile && clause.classes.has(from));
  said_.unread_move = said_.unread_move || of_piles || phrase.has_amount() || phrase.stray_numbers;
  if (of_piles) follow_piles(clause, phrase);
  if (phrase.stray_numbers && clause.classes.has(list)) read_other_position(clause);

  const bool acts = phrase.has_verb && (of_piles || phrase.stray_numbers || phrase.garbled);
  if (!phrase.has_amount() && !acts) return;
  if (is_by_opponent() && phrase.take) opponent_has_moved_ = true;
  const bool of_this_turn = is_of_this_turn();
  if (of_this_turn && !clause.supposed && !clause.negated() && !goes_on_with_aside(clause, phrase))
    return state_move(clause, phrase);

  now_.has_aside = now_.has_aside || !clause.classes.has(whatever);
  const bool withdraws = of_this_turn && clause.negated() && phrase.take && said_.move.value;
  if (withdraws && describes(phrase, *said_.move.value, board_)) said_.move.doubted = true;
}

void Reader::follow_piles(const Clause& clause, const MovePhrase& phrase) {
  if (clause.negated() && now_.has_move) now_.has_aside = true;
  if (!phrase.pile) return;
  if (clause.negated() || (now_.pile && now_.pile != phrase.pile)) now_.several_piles = true;
  now_.pile = phrase.pile;
  // As in "... and the same from pile 2".
  const bool adds_pile =
      clause.joints.has(and_also) && clause.classes.has(from) && !phrase.has_amount();
  if (adds_pile && now_.has_move && !clause.negated() && !now_.looks_ahead)
    said_.move.contested = true;
}

// Whether a move here would be the first player's, and from the position at hand.
bool Reader::is_of_this_turn() const {
  if (now_.subject && now_.subject->word != mover) return false;
  if (now_.other_position && !now_.has_move) return false;
  return !now_.looks_ahead && (!opponent_has_moved_ || now_.is_answer);
}

// As in "Take 1? That leaves 4", and "Suppose I take 1. Then you take 2".
bool Reader::goes_on_with_aside(const Clause& clause, const MovePhrase& phrase) const {
  const bool follows_aside = now_.has_aside || (after_aside_ && !now_.has_move && !now_.is_answer);
  return follows_aside &&
         (phrase.only_result || (clause.words[0].word == later && !said_.move.value));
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

bool Reader::only_comments_on_move(const Clause& clause, const MovePhrase& phrase) {
  const Standing<PlainMove>& standing = said_.move;
  if (!standing.value) return false;
  // "That would leave 2" tells why a move was taken back, and is no new one.
  if (standing.doubted && phrase.only_result && clause.classes.has(it)) return true;
  const bool whole = !phrase.garbled && !phrase.stray_numbers && phrase.has_amount();
  const bool restates = !phrase.only_result && (phrase.pile || phrase.size || standing.doubted);
  return whole && !restates && describes(phrase, *standing.value, board_);
}

void Reader::state_move(const Clause& clause, const MovePhrase& phrase) {
  Standing<PlainMove>& standing = said_.move;
  if (only_comments_on_move(clause, phrase)) return;
  const std::optional<Pile> named = now_.pile ? now_.pile : topic_;
  const std::optional<Pile> topic = now_.several_piles ? std::nullopt : named;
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
  changes.insert(std::ranges::upper_bound(changes, more.changes[0].pile, {}, &Change::pile),
                 more.changes[0]);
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

}  // namespace nimsum::english
