#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;
using About = VerdictPhrase::About;

// "... and wins" goes on with the player or the move before it. A bare "lose" is of the position.
void supply_subject(const Passage& passage, bool moved, VerdictPhrase& phrase) {
  const Clause& clause = passage.clause;
  const bool continues = clause.classes.has(outcome_verb) ||
                         (clause.joints.has(and_also, to) && !clause.classes.has(kAnswers));
  if (clause.joints.has(because, open) ||
      (clause.joints.has(which) && !moved && passage.scene.seen().has(leave, yields, kMoveVerbs))) {
    phrase.about = About::unclear;
  } else if (continues && is_any(passage.scene.subject().word, kPlayers)) {
    phrase = {About::player, phrase.wins, passage.scene.subject()};
  } else {
    phrase.about = !continues ? About::position : moved ? About::move : About::unclear;
  }
}

// Strategy in general claims nothing, and nor do "pile 2 has no winning move" and "at 8 you lose".
bool is_about_this_position(const Passage& passage, const Board& board) {
  const auto& [clause, move, sentence, scene] = passage;
  const bool is_of_a_part =
      !move.has_amount() &&
      ((move.pile && board.piles().size() > 1) || (move.stray_numbers && !clause.classes.has(by)) ||
       (move.size && !board.is_only_pile(*move.size)));
  return !is_of_a_part && !scene.is_general() && !clause.joints.has(in_order_to) &&
         !(clause.joints.has(to) && clause.negated()) && scene.turn() != Turn::other &&
         scene.lead() != Lead::asides && clause.is_understood;
}

// Behind a move, a losing position is the one that it leaves, with the opponent to move.
bool is_of_what_is_left(const Passage& passage, const VerdictPhrase& phrase, bool moved) {
  const WordSet& joints = passage.clause.joints;
  return !joints.has(but) && (moved || (!passage.scene.is_answer() && !joints.has(so))) &&
         (phrase.about == About::position || phrase.player.person == Person::by_turn ||
          (phrase.about == About::start && joints.has(which)));
}

// A loss in a later turn may be that of one line of play. But "I lose if you know the trick" is a
// verdict, since every verdict supposes good play.
bool is_asserted(const Passage& passage, const VerdictPhrase& phrase, Verdict verdict,
                 Progress progress) {
  const auto& [clause, move, sentence, scene] = passage;
  if (verdict == Verdict::lose && progress != Progress::none && scene.turn() == Turn::later &&
      !scene.seen().has(whatever, any_move))
    return false;
  if (clause.mood != Mood::consequence) return clause.mood == Mood::asserted;
  const Token actor = clause.condition->head;
  const bool by_other =
      actor.word == opponent || (actor.person == Person::you && phrase.player.person == Person::i);
  return verdict == Verdict::lose && by_other &&
         !clause.condition->classes.has(kNumbers, kMoveVerbs, arithmetic);
}

}  // namespace

void StatedVerdicts::begin_sentence() {
  outlook_.reset();
  stated_ = false;
}

void StatedVerdicts::read(const Passage& passage, const Board& board, StatedMoves& moves) {
  const auto& [clause, move, sentence, scene] = passage;
  NamedMoves& named = moves.named();
  if (clause.joints.has(so, but)) outlook_.reset();
  if (outlook_ && moves.moved()) named.foresee(*std::exchange(outlook_, std::nullopt));
  in_focus_ = in_focus_ && !clause.classes.has(kNumbers, kMoveVerbs, kMoveNouns, kOutcomes);
  if (!clause.classes.has(kOutcomes) || !is_about_this_position(passage, board)) return;
  VerdictPhrase phrase = read_verdict_phrase(clause.words, sentence, board);
  if (phrase.about == About::unstated) supply_subject(passage, moves.moved(), phrase);
  if (phrase.about == About::unclear) return;
  const Token player = scene.side_of(phrase.player);
  Verdict verdict = verdict_of(phrase.wins != (player.word == opponent));
  if (named.any_stands() && is_of_what_is_left(passage, phrase, moves.moved())) {
    if (verdict == Verdict::lose && !moves.moved()) return;
    verdict = Verdict::win;
    phrase.about = About::move;
  }
  const bool is_supposed = clause.mood == Mood::consequence && scene.turn() == Turn::current &&
                           clause.condition->classes.has(kMoveVerbs);
  if (!is_supposed && !is_asserted(passage, phrase, verdict, named.progress())) return;
  const bool judges_move = moves.moved() && !clause.joints.has(so) &&
                           (verdict == Verdict::lose || named.progress() != Progress::chosen);
  const bool is_of_move = is_supposed || judges_move || phrase.about == About::move;
  if (!is_of_move) state(passage, verdict, player.person);
  // "To win, ..." opens advice, and claims nothing.
  if (!moves.moved() && (!is_of_move || (verdict == Verdict::win && clause.words[0].word == to)))
    return;
  named.foresee(verdict);
  if (!moves.moved()) outlook_ = verdict;
}

void StatedVerdicts::state(const Passage& passage, Verdict verdict, Person person) {
  Rank rank = passage.scene.is_answer() ? Rank::marked : Rank::chosen;
  std::erase_if(statements_, [&](const Statement& each) {
    const bool is_same = each.verdict == verdict && each.person == person;
    if (is_same && each.flaw == Flaw::none) rank = std::max(rank, each.rank);
    return is_same;
  });
  statements_.push_back({verdict, person, rank, passage.sentence.text});
  stated_ = in_focus_ = true;
}

void StatedVerdicts::remark(Remark remark) {
  if (remark == Remark::correction) fault_all(Flaw::corrected);
  if (remark == Remark::rejection && in_focus_) statements_.back().flaw = Flaw::rejected;
  if (remark == Remark::approval && !statements_.empty() &&
      statements_.back().flaw == Flaw::corrected)
    statements_.back().flaw = Flaw::none;
}

void StatedVerdicts::fault_all(Flaw flaw) {
  for (Statement& each : statements_) each.flaw = flaw;
}

std::optional<StatedVerdicts::Statement> StatedVerdicts::choose(Match match,
                                                                const Scene& scene) const {
  const bool speaker_plays =
      scene.speaker_plays() || std::ranges::count(statements_, Person::i, &Statement::person) > 0;
  std::optional<Statement> best;
  for (Statement each : statements_) {
    if (each.person == Person::by_name && !scene.alice_is_first()) continue;
    if (each.person == Person::you && each.rank != Rank::marked && speaker_plays)
      each.verdict = verdict_of(each.verdict == Verdict::lose);
    const bool counts = best && (best->flaw == Flaw::none || best->flaw == Flaw::rivalled);
    if (counts && (each.flaw != Flaw::none || each.rank < best->rank)) continue;
    const bool decides = match != Match::only && each.rank == Rank::marked;
    if (counts && !decides && (each.verdict != best->verdict || best->flaw != Flaw::none))
      each.flaw = Flaw::rivalled;
    best = each;
  }
  return best;
}

}  // namespace nimsum::english
