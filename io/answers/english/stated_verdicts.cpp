#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;
using About = VerdictPhrase::About;

// Fills in the subject of a phrase that has none. "... and wins" refers to the player or move
// before it, and a bare "lose" refers to the position.
void supply_subject(const Passage& passage, bool moved, VerdictPhrase& phrase) {
  const Clause& clause = passage.clause;
  const bool continues = clause.classes.has(outcome_verb) ||
                         (clause.connectives.has(and_also, to) && !clause.classes.has(kAnswers));
  if (clause.connectives.has(because, open) ||
      (clause.connectives.has(which) && !moved &&
       passage.discourse.seen().has(leave, yields, kMoveVerbs))) {
    phrase.about = About::unclear;
  } else if (continues && is_any(passage.discourse.subject().word, kPlayers)) {
    phrase = {About::player, phrase.wins, passage.discourse.subject()};
  } else {
    phrase.about = !continues ? About::position : moved ? About::move : About::unclear;
  }
}

// Whether the passage is about the current position as a whole. General strategy is not, and
// neither is "pile 2 has no winning move" or "at 8 you lose".
bool is_about_this_position(const Passage& passage, const Board& board) {
  const auto& [clause, move, sentence, discourse] = passage;
  const bool is_of_a_part =
      !move.has_amount() &&
      ((move.pile && board.piles().size() > 1) || (move.stray_numbers && !clause.classes.has(by)) ||
       (move.size && !board.is_only_pile(*move.size)));
  return !is_of_a_part && !discourse.is_general() && !clause.connectives.has(in_order_to) &&
         !(clause.connectives.has(to) && clause.negated()) &&
         discourse.turn() != Turn::hypothetical && discourse.section() != Section::asides &&
         clause.is_understood;
}

// Whether the phrase describes the position after the move, with the opponent to play, as in "take
// 2, leaving a losing position".
bool is_about_resulting_position(const Passage& passage, const VerdictPhrase& phrase, bool moved) {
  const WordSet& connectives = passage.clause.connectives;
  return !connectives.has(but) &&
         (moved || (!passage.discourse.is_answer() && !connectives.has(so))) &&
         (phrase.about == About::position || phrase.player.person == Person::by_turn ||
          (phrase.about == About::start && connectives.has(which)));
}

// Whether the reply commits to the verdict. A loss in a later turn does not count, since it may
// apply to only one line of play. "I lose if you know the trick" does, since every verdict assumes
// good play.
bool is_asserted(const Passage& passage, const VerdictPhrase& phrase, Verdict verdict,
                 Progress progress) {
  const auto& [clause, move, sentence, discourse] = passage;
  if (verdict == Verdict::lose && progress != Progress::none && discourse.turn() == Turn::later &&
      !discourse.seen().has(whatever, any_move))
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
  pending_outcome_.reset();
  stated_ = false;
}

void StatedVerdicts::read(const Passage& passage, const Board& board, StatedMoves& moves) {
  const auto& [clause, move, sentence, discourse] = passage;
  NamedMoves& named = moves.named();
  if (clause.connectives.has(so, but)) pending_outcome_.reset();
  if (pending_outcome_ && moves.moved())
    named.predict_outcome(*std::exchange(pending_outcome_, std::nullopt));
  in_focus_ = in_focus_ && !clause.classes.has(kNumbers, kMoveVerbs, kMoveNouns, kOutcomes);
  if (!clause.classes.has(kOutcomes) || !is_about_this_position(passage, board)) return;
  VerdictPhrase phrase = read_verdict_phrase(clause.words, sentence, board);
  if (phrase.about == About::unstated) supply_subject(passage, moves.moved(), phrase);
  if (phrase.about == About::unclear) return;
  const Token player = discourse.resolve_you(phrase.player);
  Verdict verdict = verdict_of(phrase.wins != (player.word == opponent));
  if (named.any_stands() && is_about_resulting_position(passage, phrase, moves.moved())) {
    if (verdict == Verdict::lose && !moves.moved()) return;
    verdict = Verdict::win;
    phrase.about = About::move;
  }
  const bool is_supposed = clause.mood == Mood::consequence && discourse.turn() == Turn::current &&
                           clause.condition->classes.has(kMoveVerbs);
  if (!is_supposed && !is_asserted(passage, phrase, verdict, named.progress())) return;
  const bool judges_move = moves.moved() && !clause.connectives.has(so) &&
                           (verdict == Verdict::lose || named.progress() != Progress::chosen);
  const bool is_of_move = is_supposed || judges_move || phrase.about == About::move;
  if (!is_of_move) state(passage, verdict, player.person);
  // "To win, ..." introduces advice. It does not claim a win.
  if (!moves.moved() && (!is_of_move || (verdict == Verdict::win && clause.words[0].word == to)))
    return;
  named.predict_outcome(verdict);
  if (!moves.moved()) pending_outcome_ = verdict;
}

void StatedVerdicts::state(const Passage& passage, Verdict verdict, Person person) {
  Rank rank = passage.discourse.is_answer() ? Rank::marked : Rank::chosen;
  std::erase_if(statements_, [&](const Statement& each) {
    const bool is_same = each.verdict == verdict && each.person == person;
    if (is_same && each.flaw == Flaw::none) rank = std::max(rank, each.rank);
    return is_same;
  });
  statements_.push_back({verdict, person, rank, passage.sentence.text});
  stated_ = in_focus_ = true;
}

void StatedVerdicts::remark(Remark remark) {
  if (remark == Remark::correction) invalidate_all(Flaw::corrected);
  if (remark == Remark::rejection && in_focus_) statements_.back().flaw = Flaw::rejected;
  if (remark == Remark::approval && !statements_.empty() &&
      statements_.back().flaw == Flaw::corrected)
    statements_.back().flaw = Flaw::none;
}

void StatedVerdicts::invalidate_all(Flaw flaw) {
  for (Statement& each : statements_) each.flaw = flaw;
}

std::optional<StatedVerdicts::Statement> StatedVerdicts::choose(Match match,
                                                                const Discourse& discourse) const {
  const bool speaker_plays = discourse.speaker_plays() ||
                             std::ranges::count(statements_, Person::i, &Statement::person) > 0;
  std::optional<Statement> best;
  for (Statement each : statements_) {
    if (each.person == Person::by_name && !discourse.alice_is_first()) continue;
    if (each.person == Person::you && each.rank != Rank::marked && speaker_plays)
      each.verdict = verdict_of(each.verdict == Verdict::lose);
    const bool counts = best && (best->flaw == Flaw::none || best->flaw == Flaw::conflicting);
    if (counts && (each.flaw != Flaw::none || each.rank < best->rank)) continue;
    const bool decides = match != Match::only && each.rank == Rank::marked;
    if (counts && !decides && (each.verdict != best->verdict || best->flaw != Flaw::none))
      each.flaw = Flaw::conflicting;
    best = each;
  }
  return best;
}

}  // namespace nimsum::english
