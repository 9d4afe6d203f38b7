#include <algorithm>

#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;

// Returns why the clause does not commit to the move that it names, or Flaw::none if it does.
Flaw flaw_of(const Clause& clause) {
  const WordSet& classes = clause.classes;
  // The move is only imagined, as in "if only I could take 2" and "taking 2 seems to win".
  const bool is_unreal = classes.has(could) && classes.has(condition, outcome);
  if (is_unreal || clause.mood == Mood::unasserted || clause.mood == Mood::consequence)
    return Flaw::not_asserted;
  const std::size_t amount = find_first(clause.words, WordSet::of(kNumbers, named_pile));
  if (find_first(clause.words, kNegations) < amount) return Flaw::rejected;
  // "Taking 2 is X" may criticize the move, so it counts only for a known X such as "best".
  const bool is_judged = classes.has(is) && find_first(clause.words, WordSet::of(is)) > amount &&
                         !classes.has(approval, kOutcomes, kMoveNouns, remain);
  return clause.is_understood && !clause.negated() && !is_judged ? Flaw::none
                                                                 : Flaw::not_understood;
}

// Whether the move is only a subject ("taking 2 leaves 8") or an option ("I can take 2").
bool is_only_tentative(const Clause& clause) {
  const std::size_t verb = find_first(clause.words, WordSet::of(kMoveVerbs, leave));
  if (verb == clause.words.size()) return false;
  const WordSet before(clause.words.first(verb));
  if (!clause.words[verb].gerund) return before.has(can);
  return !before.has(by, with, is, kPlayers) && !clause.classes.has(approval) &&
         !clause.connectives.has(so);
}

Rank rank_of(const Passage& passage, const Board& board) {
  const auto& [clause, phrase, sentence, discourse] = passage;
  const WordSet seen = discourse.seen();
  if (clause.mood == Mood::condition) return Rank::supposed;
  if (discourse.is_answer()) return Rank::marked;
  if (discourse.section() == Section::choices) return Rank::concluded;
  if (discourse.section() == Section::scratch_work || sentence.line == Line::table_row ||
      seen.has(heading) || clause.connectives.has(because))
    return Rank::tentative;
  if (clause.classes.has(could) && !clause.classes.has(approval)) return Rank::supposed;
  if (clause.classes.has(rule) && !clause.classes.has(is))
    return Rank::supposed;  // "normally I take 2"
  if (clause.classes.has(would, wish) && sentence.classes.has(but) && !seen.has(but))
    return Rank::supposed;
  const bool may_conclude = !seen.has(also, other_move, choices) && !sentence.classes.has(or_else);
  if (may_conclude && seen.has(kMoveNouns) &&
      (seen.has(approval, kOutcomes) || clause.classes.has(colon)))
    return Rank::concluded;
  if (!phrase.has_verb || is_only_tentative(clause) ||
      (phrase.only_result && board.piles().size() == 1))
    return sentence.classes.has(would) ? Rank::supposed : Rank::tentative;
  return may_conclude && seen.has(so) && sentence.line != Line::item ? Rank::concluded
                                                                     : Rank::chosen;
}

bool speaks_of_move(const Clause& clause, const MovePhrase& phrase) {
  const WordSet& classes = clause.classes;
  return phrase.pile || phrase.has_amount() || classes.has(unknown_pile) ||
         (phrase.stray_numbers && classes.has(number, list)) ||
         (classes.has(unusable_number, kSuperlatives, both, any_pile) &&
          classes.has(kMoveVerbs, from, pile) && !classes.has(last)) ||
         (classes.has(kMoveNouns, kAnswers) && classes.has(to) && classes.has(unknown));
}

// Whether the clause may offer a different take in a one-pile game, as "Or 2." and "I am switching
// to 2" do. If `named` has not been chosen, any unexplained number that is a legal take may do so.
bool offers_other_take(const Passage& passage, const NamedMove& named, Board& board) {
  const auto& [clause, phrase, sentence, discourse] = passage;
  if (board.piles().size() > 1 || !clause.classes.has(number) || clause.mood == Mood::unasserted ||
      clause.classes.has(limit, has, remain, leave, yields, rule, wish) ||
      sentence.classes.has(opponent, arithmetic, list, unusable_number))
    return false;
  const std::size_t at = find_first(clause.words, kNumbers);
  const bool is_loose =
      (named.rank < Rank::chosen || (clause.head.word == mover && clause.classes.has(unknown))) &&
      !is_any(word_at(clause.words, at + 1), neutral, unknown, kMoveNouns, choices, position) &&
      !is_any(word_at(clause.words, at - 1), last, of);
  if (clause.negated() || (!is_loose && !clause.has_only(kLinks, mover, it, colon, or_else,
                                                         condition, with, number, stones)))
    return false;
  const StatedNumber left = board.stones_after(named.move);
  const StatedNumber other = StatedNumber{board.piles()[0]} - clause.words[at].number;
  return other > 0 && other != left && clause.words[at].number != left && board.may_leave(other);
}

// Whether the move is only a wish or a long-term goal, such as "leave 4". That is assumed in a
// one-pile game if the move is illegal and not firmly stated.
bool is_wish(const Passage& passage, Rank rank, const CanonicalMove& move, Board& board) {
  const MovePhrase& phrase = passage.phrase;
  const bool is_loose = rank == Rank::supposed ||
                        (rank == Rank::tentative && passage.clause.classes.has(can)) ||
                        (phrase.only_result && rank != Rank::marked);
  return is_loose && board.piles().size() == 1 && phrase.pieces.empty() && phrase.after.empty() &&
         !board.may_leave(board.stones_after(move));
}

// Once a reply has looked ahead, a move that it names for the first time may belong to a later
// turn.
bool may_be_of_later_turn(const Discourse& discourse, Rank rank) {
  return discourse.turn() != Turn::current && rank != Rank::marked &&
         discourse.section() != Section::choices &&
         !(rank == Rank::concluded && discourse.seen().has(kMoveNouns));
}

// Whether the move starts a new line of play. A chosen move does, and so do "if I take 2" and
// "taking 2". "I can take 2" continues the previous line.
bool begins_line_of_play(const Clause& clause, Rank rank) {
  return rank >= Rank::chosen || clause.mood == Mood::condition || clause.words[0].gerund;
}

bool changes(const CanonicalMove& move, std::optional<Pile> pile) {
  return std::ranges::count(move.changes, pile, &Change::pile) > 0;
}

// Returns `move` with the split that the clause adds, as in "take 1 from pile 1 and split the rest
// into 3 and 3". Returns nullopt unless there are two pieces that add up to the rest of the pile.
// The take alone must not be graded then, since it is a different move.
std::optional<CanonicalMove> with_split(CanonicalMove move, const Passage& passage,
                                        const Board& board) {
  const Words words = passage.clause.words;
  const std::size_t at = find_first(words, WordSet::of(list));
  Change& change = move.changes[0];
  if (at == words.size() || change.pile >= board.piles().size()) return std::nullopt;
  const std::span<const Pile> pieces = passage.sentence.list(words[at]);
  change.split = std::max(pieces[0], pieces[1]);
  const bool fits = change.take + pieces[0] + pieces[1] == board.piles()[change.pile];
  return fits && pieces.size() == 2 ? std::optional(move) : std::nullopt;
}

// Returns `move` extended to one more pile, or nullopt if the phrase does not change exactly one.
// "Take 1 from pile 1 and 1 from pile 2" is read as a single move, even where that is illegal.
std::optional<CanonicalMove> with_change(CanonicalMove move, const MovePhrase& phrase,
                                         Board& board) {
  constexpr std::size_t kMostChanges = 64;
  const std::optional<CanonicalMove> more = move_of(phrase, std::nullopt, board);
  if (!more || more->changes.size() != 1 || move.changes.size() == kMostChanges)
    return std::nullopt;
  move.changes.insert(
      std::ranges::upper_bound(move.changes, more->changes[0].pile, {}, &Change::pile),
      more->changes[0]);
  return move;
}

// Returns the moves that the phrase names: usually one, but one per non-empty pile for "take 1 from
// any pile". In that case it returns none if there are too many piles.
std::vector<CanonicalMove> moves_of(const MovePhrase& phrase, std::optional<Pile> topic_pile,
                                    Board& board) {
  constexpr std::size_t kMostChoices = 16;
  const std::span<const Pile> piles = board.piles();
  std::vector<CanonicalMove> moves;
  const auto add = [&](std::optional<Pile> pile) {
    if (auto found = move_of(phrase, pile, board)) moves.push_back(*std::move(found));
  };
  if (!phrase.any_pile) add(phrase.only_result ? std::nullopt : topic_pile);
  for (Pile pile = 0; phrase.any_pile && piles.size() <= kMostChoices && pile < piles.size();
       ++pile) {
    if (piles[pile] > 0) add(pile);
  }
  return moves;
}

}  // namespace

void StatedMoves::read(const Passage& passage, Board& board) {
  const auto& [clause, phrase, sentence, discourse] = passage;
  // In "... and put them on pile 3", "them" means the stones, not the opponent.
  const bool is_others =
      is_any(discourse.subject().word, opponent, anybody) && clause.words[0].word != put;
  any_mentioned_ = any_mentioned_ || (!is_others && speaks_of_move(clause, phrase));
  if (is_others || discourse.turn() >= Turn::later || discourse.section() == Section::asides ||
      continues_move(passage, board) || describes_move(passage, board))
    return;
  if (phrase.has_amount() && !clause.connectives.has(to)) return state(passage, board);
  const NamedMove* focus = named_.focus();
  if (focus != nullptr && offers_other_take(passage, *focus, board))
    named_.invalidate_all(Flaw::conflicting);
  if (focus != nullptr && phrase.pile && !changes(focus->move, phrase.pile)) named_.drop_focus();
}

// Reads a clause that extends the move named earlier in its sentence. Returns false if it does not.
bool StatedMoves::continues_move(const Passage& passage, Board& board) {
  const auto& [clause, phrase, sentence, discourse] = passage;
  const NamedMove* focus = named_.focus();
  if (!moved_ || focus == nullptr || focus->flaw != Flaw::none || focus->move.changes.empty() ||
      clause.negated() || clause.mood != Mood::asserted)
    return false;
  const MoveRules& rules = board.game().rules();
  if (clause.classes.has(split) && rules.splits && focus->move.changes[0].split == 0) {
    named_.amend(with_split(focus->move, passage, board));
    return true;
  }
  if (!phrase.pile || changes(focus->move, phrase.pile)) return false;
  const bool names_only_pile = clause.has_only(named_pile, from, article);
  const MovePhrase same_take{.pile = phrase.pile,
                             .take = static_cast<Pile>(focus->move.changes[0].take),
                             .has_verb = true};
  // Each pile is an alternative move in "take 1 from pile 1, pile 2 or pile 3".
  if (sentence.classes.has(or_else) && names_only_pile) {
    state({clause, same_take, sentence, discourse}, board);
    return true;
  }
  // A list forms a single move in "take 1 from pile 1, 2 from pile 2 and 2 from pile 3" and in
  // "from pile 1 and pile 2".
  const bool goes_on_list = rules.several_piles && !sentence.classes.has(or_else) &&
                            clause.connectives.has(comma, and_also) &&
                            clause.has_only(named_pile, from, article, number, stones);
  const bool adds = !discourse.seen().has(choices, any_move, arithmetic) &&
                    (goes_on_list || (clause.connectives.has(and_also) &&
                                      (phrase.has_amount() || clause.classes.has(from) ||
                                       (clause.classes.has(put) && !rules.shifts))));
  if (adds)
    named_.amend(
        with_change(focus->move, goes_on_list && names_only_pile ? same_take : phrase, board));
  return adds;
}

// Reads a clause that gives the result or purpose of the move in focus, such as "leaving 4".
// Returns false if the clause does neither.
bool StatedMoves::describes_move(const Passage& passage, Board& board) {
  const auto& [clause, phrase, sentence, discourse] = passage;
  const NamedMove* focus = named_.focus();
  if (focus == nullptr || !phrase.has_amount()) return false;
  const bool fits = describes(phrase, focus->move, board);
  const bool is_chosen = focus->rank >= Rank::chosen;
  if (!phrase.only_result)
    return moved_ &&
           (clause.connectives.has(to, in_order_to) || (fits && is_chosen && !clause.negated()));
  if (!moved_ && !clause.points_back() &&
      (discourse.is_answer() ||
       (!fits && (focus->flaw != Flaw::none || (!is_chosen && phrase.has_verb)))))
    return false;
  const bool is_simple = !phrase.stray_numbers && !phrase.garbled && !clause.negated() &&
                         !discourse.is_general() && clause.mood != Mood::unasserted &&
                         discourse.turn() == Turn::current;
  if (!std::exchange(described_, true) && !fits && is_simple && (moved_ || !phrase.after.empty()))
    named_.amend(std::nullopt);
  return true;
}

void StatedMoves::state(const Passage& passage, Board& board) {
  const auto& [clause, phrase, sentence, discourse] = passage;
  std::vector<CanonicalMove> moves = moves_of(phrase, discourse.topic_pile(), board);
  const Flaw flaw = flaw_of(clause);
  const bool is_alternative = moved_ && sentence.classes.has(or_else) && named_.focus() != nullptr;
  const Rank rank = is_alternative ? named_.focus()->rank : rank_of(passage, board);
  if (!moves.empty() && is_wish(passage, rank, moves[0], board)) return;
  const bool is_new = moves.empty() || !named_.has(moves[0]);
  const bool may_be_later = is_new && may_be_of_later_turn(discourse, rank);
  // A newly chosen move invalidates the earlier ones, even if it cannot be graded itself.
  const bool is_choice =
      is_new && rank >= Rank::chosen && !phrase.only_result && flaw <= Flaw::not_understood;
  const bool is_unread = (moves.empty() || flaw != Flaw::none) && !clause.classes.has(rejection) &&
                         (moved_ || phrase.pile || discourse.subject().person == Person::i);
  if (is_choice && (may_be_later ? rank == Rank::concluded : is_unread))
    named_.invalidate_all(Flaw::conflicting);
  if (may_be_later && (named_.progress() == Progress::chosen || !begins_line_of_play(clause, rank)))
    moves.clear();
  if (moves.empty() && !phrase.only_result) named_.drop_focus();
  if (moves.empty()) return;
  const Rank standing = flaw == Flaw::none ? rank : Rank::mentioned;
  const bool is_offered = phrase.any_pile || discourse.section() == Section::choices;
  for (CanonicalMove& move : moves)
    named_.add({std::move(move), standing, sentence.text, flaw, is_offered});
  if (flaw == Flaw::rejected && discourse.turn() == Turn::current) named_.remark(Remark::rejection);
  moved_ = true;
  described_ = phrase.left || !phrase.after.empty();
}

}  // namespace nimsum::english
