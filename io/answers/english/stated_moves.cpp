// Which of the moves that a reply names are its own.
#include <algorithm>

#include "io/answers/english/governors.h"
#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;

void follow_piles(Context& context, const Clause& clause, const MovePhrase& phrase) {
  Now& now = context.now;
  if (clause.negated() && context.has_moved()) now.focus = Focus::aside;
  if (!phrase.pile) return;
  now.topic.name(*phrase.pile);
  if (clause.negated()) now.topic.blur();
  // As in "... and the same from pile 2", or "... and add them to pile 2" where piles grow.
  const bool changes_it =
      clause.classes.has(from) || (clause.classes.has(to) && context.board.game().rules().grows);
  const bool adds_pile = clause.joints.has(and_also) && changes_it && !phrase.has_amount();
  if (adds_pile && context.has_moved() && !clause.negated() && now.scene != Scene::later_turn)
    context.said.move.contest();
}

// Whether a move here would be the first player's, and from the position at hand.
bool is_of_this_turn(const Context& context) {
  const Now& now = context.now;
  if ((now.subject && now.subject->word != mover) || context.is_by_opponent()) return false;
  if (now.scene == Scene::other_position && !context.has_moved()) return false;
  return now.scene != Scene::later_turn && now.lead != Lead::asides &&
         (context.earlier.scene == Scene::this_turn || context.is_answer() ||
          now.lead == Lead::choices ||
          ((!context.said.move || context.said.move.rank() <= Rank::shown) &&
           now.seen.has(outcome, outcome_verb, outcome_adjective)));
}

// As in "Take 1? That leaves 4", and "Suppose I take 1. Then you take 2".
bool goes_on_with_aside(const Context& context, const Clause& clause, const MovePhrase& phrase) {
  const bool follows_aside =
      context.now.focus == Focus::aside ||
      (context.earlier.focus == Focus::aside && !context.has_moved() && !context.is_answer());
  return follows_aside &&
         (phrase.only_result || (clause.words[0].word == later && !context.said.move));
}

// The first position that is named behind a move had better be the one that it leaves.
void read_other_position(Context& context, const Clause& clause) {
  const Token& token = *std::ranges::find(clause.words, list, &Token::word);
  const std::span<const Pile> piles = context.sentence.list(token);
  if (context.board.is_position(piles)) return;
  const bool whole = piles.size() == context.board.piles().size();
  Standing<PlainMove>& move = context.said.move;
  const bool is_next = move && whole && context.earlier.scene == Scene::this_turn &&
                       context.now.focus != Focus::aside && !clause.supposed &&
                       clause.words.back().word == list &&
                       context.earlier.sentences <= move.statements.back().sentence + 1;
  if (is_next && !context.board.leads_to(move.value(), piles)) move.contest();
  if ((whole || clause.supposed) && context.now.scene == Scene::this_turn)
    context.now.scene = Scene::other_position;
}

bool only_comments_on_move(Context& context, const Clause& clause, const MovePhrase& phrase) {
  const Standing<PlainMove>& move = context.said.move;
  if (!move) return false;
  // "That would leave 2" tells why a move was taken back, and is no new one.
  if (move.doubted() && phrase.only_result && clause.classes.has(it)) return true;
  const bool whole =
      !phrase.garbled && !phrase.stray_numbers && !phrase.any_pile && phrase.has_amount();
  const bool spells_out =
      context.has_moved() && move.value().changes.size() > 1;  // "(3, 5): take 2 from the first"
  const bool restates = !phrase.only_result && !spells_out &&
                        (phrase.pile || phrase.size || move.doubted() || context.is_answer() ||
                         move.statements.size() > 1 || move.rank() <= Rank::shown);
  return whole && !restates && describes(phrase, move.value(), context.board) &&
         (phrase.only_result || is_vouched(clause, context.clauses));
}

// "Take 1 from pile 1 and 1 from pile 2" is one move, legal or not.
bool add_to_move(Context& context, const Clause& clause, const PlainMove& more) {
  constexpr std::size_t kMostChanges = 64;
  if (!context.said.move || !clause.joints.has(and_also) ||
      context.now.seen.has(move, choices, any_move, heading, arithmetic))
    return false;
  std::vector<Change>& changes = context.said.move.statements.back().value.changes;
  if (more.changes.size() != 1 || changes.empty() || changes.size() >= kMostChanges ||
      std::ranges::count(changes, more.changes[0].pile, &Change::pile) > 0)
    return false;
  changes.insert(std::ranges::upper_bound(changes, more.changes[0].pile, {}, &Change::pile),
                 more.changes[0]);
  return true;
}

Rank rank_of_move(const Context& context, const Clause& clause, const MovePhrase& phrase) {
  const Now& now = context.now;
  if (!is_vouched(clause, context.clauses) || now.lead == Lead::unvouched) return Rank::unvouched;
  const bool goes_on = context.has_moved() && context.said.move;
  if (goes_on && !clause.classes.has(mark))
    return std::max(context.said.move.rank(), phrase.has_verb ? Rank::asserted : Rank::shown);
  if (context.is_answer()) return Rank::answer;
  const bool is_trial = now.lead == Lead::trials ||
                        (context.sentence.line == Line::table_row && now.lead != Lead::choices);
  if (is_trial || (!phrase.has_verb && now.lead != Lead::choices)) return Rank::shown;
  const auto is_best = [](const Token& token) {
    return token.word == move && static_cast<Marked>(token.value) == Marked::summary;
  };
  const bool is_the_move = (now.seen.has(outcome, outcome_verb, outcome_adjective) ||
                            std::ranges::any_of(clause.words, is_best)) &&
                           now.seen.has(move) && !now.seen.has(also, other_move);
  return is_the_move || now.lead == Lead::choices ? Rank::concluded : Rank::asserted;
}

// As in "take 1 from any pile". None if there are too many.
std::vector<PlainMove> moves_of(Context& context, const MovePhrase& phrase) {
  constexpr std::size_t kMostChoices = 16;
  const std::span<const Pile> piles = context.board.piles();
  std::vector<PlainMove> moves;
  const auto add = [&](std::optional<Pile> topic) {
    if (auto found = move_of(phrase, topic, context.board)) moves.push_back(*std::move(found));
  };
  if (!phrase.any_pile) add(context.now.topic.pile_or(context.earlier.topic));
  for (Pile pile = 0; phrase.any_pile && piles.size() <= kMostChoices && pile < piles.size();
       ++pile) {
    if (piles[pile] > 0) add(pile);
  }
  return moves;
}

// As in "take 1 from pile 1, pile 2 or pile 3".
bool repeats_take(Context& context, const Clause& clause, const MovePhrase& phrase) {
  const auto is_of_pile = [](const Token& token) {
    return is_any(token.word, named_pile, from, article);
  };
  if (!context.has_moved() || !phrase.pile || !context.said.move ||
      context.said.move.value().changes.size() != 1 ||
      !std::ranges::all_of(clause.words, is_of_pile) || !context.sentence.classes.has(or_else))
    return false;
  const StatedNumber taken = context.said.move.value().changes[0].take;
  if (taken > 0)
    state_move(context, clause,
               {.pile = phrase.pile, .take = static_cast<Pile>(taken), .has_verb = true});
  return true;
}

// Whether the clause may say more of the move that was just stated.
bool may_extend_move(const Context& context, const Clause& clause) {
  return context.has_moved() && context.said.move && !clause.negated() && !clause.supposed &&
         is_of_this_turn(context);
}

// As in "take 1 from pile 1 and split the rest into 3 and 3". The take alone is another move.
bool splits_rest(Context& context, const Clause& clause) {
  Standing<PlainMove>& move = context.said.move;
  if (!clause.classes.has(split) || !context.board.game().rules().splits ||
      !may_extend_move(context, clause))
    return false;
  std::vector<Change>& changes = move.statements.back().value.changes;
  if (changes.size() != 1 || changes[0].split != 0 ||
      changes[0].pile >= context.board.piles().size())
    return false;
  const StatedNumber rest = context.board.piles()[changes[0].pile] - changes[0].take;
  std::vector<Pile> numbers;
  for (const Token& token : Words(clause.words.data(), &context.sentence.tokens.back() + 1)) {
    if (token.word == number) numbers.push_back(token.value);
    if (token.word == list)
      std::ranges::copy(context.sentence.list(token), std::back_inserter(numbers));
  }
  const auto pieces = std::ranges::adjacent_find(
      numbers, [rest](Pile a, Pile b) { return a > 0 && b > 0 && StatedNumber{a} + b == rest; });
  if (pieces == numbers.end()) {
    move.contest();
  } else {
    changes[0].split = std::max(pieces[0], pieces[1]);
  }
  return true;
}

// As in "take 2 from pile 1 and put them on pile 3", which the game forbids, though not the take.
bool puts_on_other_pile(const Context& context, const Clause& clause) {
  const MoveRules& rules = context.board.game().rules();
  if (rules.shifts || rules.grows || !clause.joints.has(and_also) || clause.words.size() < 3 ||
      !may_extend_move(context, clause))
    return false;
  const Token& verb = clause.words[0];
  const Token& target = clause.words.back();
  const std::vector<Change>& changes = context.said.move.statements.back().value.changes;
  return is_any(verb.word, link, plain) && verb.value == kPuts && target.word == named_pile &&
         !changes.empty() && changes[0].pile != target.value;
}

bool speaks_of_piles(const Clause& clause, const MovePhrase& phrase) {
  return phrase.pile || clause.classes.has(unknown_pile) ||
         (clause.classes.has(superlative) && word_at(clause.words, 1) != colon) ||
         ((phrase.every_pile || phrase.any_pile) && clause.classes.has(from));
}

// "That leaves 17" may tell how the position came about, and "with 4 left" sets another scene.
bool only_sets_scene(Context& context, const Clause& clause, const MovePhrase& phrase) {
  if (!phrase.only_result || !phrase.left) return false;
  if (context.board.is_position({&*phrase.left, 1})) return true;
  if (clause.words[0].word == with && !context.has_moved())
    context.now.scene = Scene::other_position;
  return false;
}

}  // namespace

void read_move(Context& context, const Clause& clause, const MovePhrase& phrase) {
  Standing<PlainMove>& move = context.said.move;
  Now& now = context.now;
  if (only_sets_scene(context, clause, phrase) || splits_rest(context, clause)) return;
  if (puts_on_other_pile(context, clause)) return move.contest();
  const bool of_piles = speaks_of_piles(clause, phrase);
  const bool names_move = clause.classes.has(Word::move, answer, mark) && clause.classes.has(to) &&
                          clause.classes.has(unknown);
  if (of_piles || phrase.has_amount() || phrase.stray_numbers || names_move) move.miss();
  if (repeats_take(context, clause, phrase)) return;
  if (of_piles) follow_piles(context, clause, phrase);
  if (!phrase.pile && clause.classes.has(named_pile) &&
      !clause.negated())  // as in "the top bit is in pile 2"
    now.topic.name(std::ranges::find(clause.words, named_pile, &Token::word)->value);
  if (phrase.stray_numbers && clause.classes.has(list)) read_other_position(context, clause);
  const bool acts = phrase.has_verb && (of_piles || phrase.stray_numbers || phrase.garbled);
  if (!phrase.has_amount() && !acts) return;
  if (context.is_by_opponent() &&
      (phrase.take || (move && phrase.has_amount() && !phrase.only_result)))
    context.earlier.scene = Scene::later_turn;
  const bool of_this_turn = is_of_this_turn(context);
  if (of_this_turn && !clause.supposed && !clause.negated() &&
      !goes_on_with_aside(context, clause, phrase))
    return state_move(context, clause, phrase);
  if (!clause.classes.has(whatever)) now.focus = Focus::aside;
  if (of_this_turn && clause.negated() && phrase.take && move &&
      describes(phrase, move.value(), context.board))
    move.doubt();
}

void state_move(Context& context, const Clause& clause, const MovePhrase& phrase) {
  Standing<PlainMove>& standing = context.said.move;
  Now& now = context.now;
  if (only_comments_on_move(context, clause, phrase)) {
    context.earlier.last_statement = context.earlier.sentences;
    return;
  }
  std::vector<PlainMove> moves = moves_of(context, phrase);
  if (moves.empty()) {
    // What was not understood may be a second move, or may contradict the first.
    const bool matters =
        phrase.has_verb && phrase.has_amount() && (context.has_moved() || !phrase.only_result);
    if (matters && (!standing || standing.rank() < Rank::answer || context.is_answer()))
      standing.contest();
    return;
  }
  if (context.has_moved() && add_to_move(context, clause, moves[0])) return;
  if (!context.has_moved()) context.move_before = standing;
  const Rank rank = rank_of_move(context, clause, phrase);
  const bool is_choice = phrase.any_pile || now.lead == Lead::choices;
  for (PlainMove& each : moves)
    standing.add(
        {std::move(each), rank, context.earlier.sentences, context.sentence.text, is_choice},
        context.style.match);
  if (!context.has_moved()) now.moved_in = &clause;
  now.focus = Focus::own_move;
  context.earlier.last_statement = context.earlier.sentences;
  if (now.subject && static_cast<Person>(now.subject->value) == Person::by_name)
    context.earlier.alice_is_first = true;
  if (now.subject)
    context.earlier.mover =
        now.seen.has(would) ? Person::third : static_cast<Person>(now.subject->value);
  if (clause.joints.has(but) && !context.move_before) context.said.verdict.miss();
}

void reject_move(Context& context) {
  if (!context.has_moved()) return context.said.doubt();
  context.said.move = context.move_before;
  context.now.moved_in = nullptr;
  context.now.focus = Focus::aside;
}

}  // namespace nimsum::english
