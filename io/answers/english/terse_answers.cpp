// Answers that have no verb: "Second player.", "Move: row 1, 2 sticks" and "\boxed{(1, 4, 5)}".
#include <array>

#include "io/answers/english/statements.h"

namespace nimsum::english {
namespace {

using enum Word;

bool labels_move(const Token& token) {
  return is_any(token.word, stones, move) ||
         (token.word == mark && static_cast<Marked>(token.value) != Marked::answer);
}

bool is_label_word(const Token& token, Words words) {
  return is_any(token.word, link, article, colon, answer, mark, position, move, stones) ||
         (token.word == superlative && word_at(words, &token - words.data() + 1) == colon);
}

// A player alone is the winner.
bool read_winner(Context& context, const Clause& clause, const Token& token) {
  const bool is_player =
      is_any(token.word, mover, opponent) && static_cast<Person>(token.value) == Person::third;
  const bool is_place = token.word == ordinal && token.value <= 2 && token.spelling != 0;
  if (!is_player && !is_place) return false;
  state_verdict(context, clause, is_player ? token.word == mover : token.value == 1);
  return true;
}

// Numbers that could mean several things are taken only as the move that already stands.
bool repeats_move(Context& context, std::span<const Pile> numbers) {
  if (!context.said.move || context.said.move.doubted() || numbers.size() > 2) return false;
  MovePhrase phrase{.take = numbers.back()};
  if (numbers.size() == 2) phrase.pile = numbers[0] - context.style.style.index_base;
  const PlainMove& move = context.said.move.value();
  if (!describes(phrase, move, context.board) &&
      (numbers.size() == 1 || !context.board.leads_to(move, numbers)))
    return false;
  context.earlier.last_statement = context.earlier.sentences;
  return true;
}

bool read_numbers(Context& context, const Clause& clause, const Token& token, bool names_move) {
  const std::size_t piles = context.board.piles().size();
  if (token.word == number && piles == 1 && names_move) {
    state_move(context, clause, {.take = token.value, .has_verb = true});
    return true;
  }
  if (token.word == number) return repeats_move(context, {&token.value, 1});
  if (token.word != list) return false;
  // Two numbers may as well be a pile and a take.
  const bool unmistakable = token.count > 2 || context.board.game().inputs().pile_count == 2;
  const bool splits = token.count == piles + 1 && context.board.game().rules().splits;
  if (!unmistakable || (token.count != piles && !splits))
    return repeats_move(context, context.sentence.list(token));
  state_move(context, clause, {.after = context.sentence.list(token), .has_verb = true});
  return true;
}

}  // namespace

bool read_terse_answer(Context& context, std::span<const Clause> clauses) {
  constexpr std::size_t kMostWords = 3;
  std::array<const Token*, kMostWords> words{};
  std::size_t count = 0;
  bool names_move = false;
  for (const Clause& clause : clauses) {
    if (clause.supposed) return false;
    for (const Token& token : clause.words) {
      names_move = names_move || labels_move(token);
      if (is_label_word(token, clause.words)) continue;
      if (count == kMostWords) return false;
      words.at(count++) = &token;
    }
  }
  const Clause& last = clauses.back();
  if (count == 1 && read_winner(context, last, *words[0])) return true;
  if (!context.is_answer()) return false;
  if (count == 1 && is_any(words[0]->word, none, no) && names_move) {  // "Move: none"
    if (context.said.clear_verdict() == Verdict::lose)
      context.earlier.last_statement = context.earlier.sentences;
    return true;
  }
  if (count == 1) return read_numbers(context, last, *words[0], names_move);
  // "Row 1, 2 sticks", in either order.
  if (count == 2 && words[0]->word == number) std::swap(words[0], words[1]);
  if (count != 2 || words[0]->word != named_pile || words[1]->word != number || !names_move)
    return false;
  state_move(context, last, {.pile = words[0]->value, .take = words[1]->value, .has_verb = true});
  return true;
}

}  // namespace nimsum::english
