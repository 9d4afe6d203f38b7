// What the words for winning and losing in a reply say of the player to move.
#include "io/answers/english/governors.h"
#include "io/answers/english/grammar.h"
#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;
using About = VerdictPhrase::About;

// "... and wins" goes on with the player or the move before it. A bare "lose" is of the position.
void supply_subject(const Context& context, const Clause& clause, VerdictPhrase& phrase) {
  const std::optional<Token>& subject = context.now.subject;
  const bool continues =
      phrase.needs_subject || (clause.joints.has(and_also) && !clause.classes.has(answer, mark));
  if (!continues) {
    phrase.about = About::position;
  } else if (clause.joints.has(which) || (context.has_moved() && !subject)) {
    phrase.about = About::move;
  } else {
    phrase.about = subject ? About::player : About::unclear;
    phrase.player = subject.value_or(Token{});
  }
}

void state_of_player(Context& context, const Clause& clause, const Token& player, bool wins) {
  if (!is_any(player.word, mover, opponent)) return;
  const auto person = static_cast<Person>(player.value);
  const std::optional<Person> moved = context.earlier.mover;
  const bool mover_wins = wins == (player.word == mover);
  const bool swapped = (person == Person::first && moved == Person::second) ||
                       (person == Person::second && moved == Person::first);
  const bool after_move = (context.has_moved() && context.now.moved_in != &clause) ||
                          context.now.scene == Scene::other_position ||
                          (context.said.move && !mover_wins);
  if (person == Person::by_name && !context.earlier.alice_is_first) {
    // A win for Alice holds if she turns out to make the move.
    if (mover_wins) context.said.implied = Verdict::win;
    if (!mover_wins) context.said.verdict.miss();
  } else if (swapped && person == Person::second && !wins) {
    state_verdict(context, clause, true);  // "I take 2, and you lose"
  } else if (swapped || (person == Person::by_turn && after_move && !context.is_answer())) {
    context.said.verdict.miss();
  } else if (!mover_wins && context.has_moved() &&
             (context.move_before || clause.words[0].word == it)) {
    reject_move(context);  // "take 1 instead and you lose" warns of that move alone
  } else {
    if (person == Person::first && !moved) context.earlier.mover = person;
    state_verdict(context, clause, mover_wins);
  }
}

// "Pile 2 has no winning move" and "at 8 you lose" say nothing of the whole position.
bool is_of_a_part(const MovePhrase& move, const Board& board) {
  const bool other_size = move.size && !board.is_position({&*move.size, 1});
  return !move.has_amount() &&
         ((move.pile && board.piles().size() > 1) || move.stray_numbers || other_size);
}

// Once a move is made, "a losing position" is mostly the one that it leaves.
void state_of_position(Context& context, const Clause& clause, bool wins) {
  const bool after_move = context.said.move && !context.said.move.doubted();
  const bool of_all_moves = clause.classes.has(move, choices, any_move);
  if (context.now.scene == Scene::other_position && (!of_all_moves || after_move)) return;
  // So it is where the move that leaves it was not understood.
  if (!after_move && !of_all_moves && clause.classes.has(take, reduce) &&
      clause.classes.has(leave, yields))
    return context.said.verdict.miss();
  if (!after_move || clause.joints.has(but) ||
      (!context.has_moved() && (context.is_answer() || of_all_moves))) {
    state_verdict(context, clause, wins);
  } else if (wins || context.has_moved()) {
    context.said.implied = Verdict::win;
  } else {
    context.said.verdict.miss();
  }
}

}  // namespace

void read_outcome(Context& context, const Clause& clause, const MovePhrase& move) {
  Conclusion& said = context.said;
  VerdictPhrase phrase = read_verdict_phrase(clause.words, context.sentence, context.board);
  if (phrase.about == About::nothing || context.now.lead == Lead::asides) return;
  if (is_of_a_part(move, context.board)) return;
  const bool turns_away = clause.joints.has(so, but) && clause.words[0].word != it;
  if (context.now.focus == Focus::aside && !turns_away && !context.has_moved()) {
    // "They take 1, and you will win" speaks well of the move that stands.
    const bool mover_wins =
        phrase.about == About::player && phrase.player.word == mover && phrase.wins;
    if (mover_wins && said.move && context.earlier.scene == Scene::later_turn)
      said.implied = Verdict::win;
    return;
  }
  if (phrase.about == About::unstated) supply_subject(context, clause, phrase);
  if (phrase.about == About::player) {
    state_of_player(context, clause, phrase.player, phrase.wins);
  } else if (phrase.about == About::position) {
    state_of_position(context, clause, phrase.wins);
  } else if (phrase.about == About::unclear) {
    said.verdict.miss();
    if (clause.joints.has(but) || clause.classes.has(answer, mark)) said.verdict.doubt();
  } else if (!phrase.wins) {
    if (said.move || said.clear_verdict() != Verdict::lose) reject_move(context);
  } else if (phrase.about == About::move && said.move) {
    state_verdict(context, clause, true);
  } else {
    said.implied = Verdict::win;
  }
}

void state_verdict(Context& context, const Clause& clause, bool wins) {
  const Lead lead = context.now.lead;
  const bool is_working = clause.joints.has(arrow) || context.sentence.line == Line::table_row ||
                          (context.sentence.line == Line::item && clause.words.size() == 1 &&
                           context.now.seen.has(number, list));
  const Rank rank = !is_vouched(clause, context.clauses) || lead == Lead::unvouched
                        ? Rank::unvouched
                    : context.is_answer() ? Rank::answer
                    : is_working          ? Rank::shown
                                          : Rank::asserted;
  // As in "I would love to say that you win, but ...".
  if (rank == Rank::unvouched && !context.said.verdict && context.sentence.classes.has(but))
    return context.said.verdict.miss();
  const Match match = context.style.match == Match::first ? Match::last : context.style.match;
  context.said.verdict.add(
      {verdict_of(wins), rank, context.earlier.sentences, context.sentence.text}, match);
  context.earlier.last_statement = context.earlier.sentences;
}

}  // namespace nimsum::english
