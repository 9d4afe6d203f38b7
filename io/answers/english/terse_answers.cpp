#include "io/answers/english/grammar.h"

#include <array>

namespace nimsum::english {
namespace {

using enum Word;

// Adds the classes of label words ("Answer:", "stones") to `labels`, and copies the other words to
// `rest`. Returns their count, or rest.size() + 1 if they do not fit or a clause is not asserted.
std::size_t separate_labels(std::span<const Clause> clauses, WordSet& labels,
                            std::span<Token> rest) {
  std::size_t count = 0;
  for (const Clause& clause : clauses) {
    for (const Token& token : clause.words) {
      const bool is_label =
          is_any(token.word, kLinks, colon, kAnswers, position, kMoveNouns, stones, last);
      if (clause.mood != Mood::asserted || (!is_label && count == rest.size()))
        return rest.size() + 1;
      if (is_label) labels.add(token.word);
      if (!is_label) rest[count++] = token;
    }
  }
  return count;
}

// Reads a bare number as a repeat of the `standing` move, as a take, or as the size left.
TerseAnswer of_bare_number(Pile number, const CanonicalMove* standing, Board& board) {
  const MovePhrase as_take{.take = number, .has_verb = true};
  const MovePhrase as_left{.pile = 0, .left = number, .has_verb = true};
  if (standing != nullptr && describes(as_take, *standing, board)) return Assent{};
  if (board.piles().size() > 1) return {};
  if (standing != nullptr && describes(as_left, *standing, board)) return Assent{};
  const StatedNumber rest = StatedNumber{board.piles()[0]} - number;
  // A number that is not a legal size to leave is a take. The exceptions are 0 and an illegal take
  // of the whole pile, which may be a nim-sum or the size of the pile. For the same reason, a
  // number is not read as the size left if the reply already has another move.
  if (!board.may_leave(number))
    return number == 0 || (rest == 0 && !board.may_leave(0)) ? TerseAnswer() : as_take;
  if (board.may_leave(rest) && rest != number) return EitherMove{};
  return standing == nullptr ? as_left : TerseAnswer();
}

TerseAnswer of_bare_list(std::span<const Pile> numbers, const CanonicalMove* standing,
                         Board& board) {
  const std::size_t piles = board.piles().size();
  // A list of two numbers could also be a pile and a take, unless the game always has two piles.
  const bool unmistakable = numbers.size() > 2 || board.game().inputs().pile_count == 2;
  const bool splits = numbers.size() == piles + 1 && board.game().rules().splits;
  if (unmistakable && (numbers.size() == piles || splits))
    return MovePhrase{.after = numbers, .has_verb = true};
  const bool repeats =
      standing != nullptr && numbers.size() == 2 &&
      (board.leads_to(*standing, numbers) ||
       describes({.pile = board.pile_numbered(numbers[0]).value_or(piles), .take = numbers[1]},
                 *standing, board));
  return repeats ? TerseAnswer(Assent{}) : TerseAnswer();
}

}  // namespace

TerseAnswer read_terse_answer(std::span<const Clause> clauses, const Sentence& sentence,
                              bool is_answer, WordSet labels, const CanonicalMove* standing,
                              Board& board) {
  std::array<Token, 2> words;
  const std::size_t count = separate_labels(clauses, labels, words);
  if (count > words.size()) return {};
  const bool names_move = labels.has(stones, move, move_mark, take);
  auto& [first, second] = words;
  if (count == 2) {  // "Row 1, 2 sticks", in either order
    if (first.word == number) std::swap(first, second);
    if (!is_answer || !names_move || first.word != named_pile || second.word != number) return {};
    return MovePhrase{.pile = first.number, .take = second.number, .has_verb = true};
  }
  // An answer that only names a player, such as "Second player.", names the winner.
  if (is_any(first.word, kPlayers) && first.person == Person::third)
    return verdict_of(first.word == mover);
  if (first.word == ordinal && first.number <= 2 && first.word_id != 0)
    return verdict_of(first.number == 1);
  const bool is_lone_number =
      sentence.tokens.size() == 1 && sentence.breaks_before > 0 && first.word == number;
  if (!is_answer && !is_lone_number) return {};
  if (first.word == yes || (is_any(first.word, none, no) && names_move)) return Assent{};
  if (first.word == list) return of_bare_list(sentence.list(first), standing, board);
  if (first.word != number || labels.has(arithmetic, result, remain)) return {};
  if (names_move && board.piles().size() == 1)
    return MovePhrase{.take = first.number, .has_verb = true};
  return of_bare_number(first.number, standing, board);
}

}  // namespace nimsum::english
