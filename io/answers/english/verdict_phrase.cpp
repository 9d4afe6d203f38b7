#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

using enum Word;
using About = VerdictPhrase::About;

// Only these words may stand between a subject and its outcome, so that "you need a miracle to win"
// is not read as a win.
constexpr auto kLeadToOutcome =
    WordSet::of(kLinks, kNegations, kAnswers, has, with, to, colon, yes, then, later, correction,
                leave, yields, arrow, remain, so, also);
constexpr auto kLeadToPlayer = WordSet::of(kLinks, kAnswers, kMoveNouns, position, it, colon);

// A clause, split around its outcome word.
struct Parts {
  Words before;   // up to and including the subject, if there is one
  Words between;  // after the subject and before the outcome
  Token result;
  Words after;
};

// Returns the player in "a win for the second player" or "the winner is you". Returns an unknown
// token if the outcome is for someone unidentified, and nullopt if the clause does not say for
// whom.
std::optional<Token> beneficiary_of(const Parts& parts) {
  const Words after = parts.after;
  std::size_t at = skip(after, kLeadToPlayer);
  const bool is_named = is_any(word_at(after, at), for_whom, to);
  if (is_named) at = skip(after, kLeadToPlayer, at + 1);
  if (is_any(word_at(after, at), kPlayers))
    return is_named || parts.result.word == outcome_role ? after[at] : Token{};
  return is_named && after[skip(after, kLeadToPlayer)].word == for_whom ? std::optional(Token{})
                                                                        : std::nullopt;
}

// Returns whether the outcome is negated, as in "no way for me to win". Returns nullopt if the
// negation may apply to something else, as in "not true that I win" and "they cannot win at once".
std::optional<bool> is_negated(const Parts& parts, Words clause) {
  const std::size_t at = find_first(clause, kNegations);
  if (at == clause.size()) return false;
  const WordSet before(parts.before);
  const bool is_near = WordSet(parts.between).has(kNegations) || before.has(no) ||
                       (!before.has(kNegations) &&
                        skip(parts.after, kLeadToPlayer) == find_first(parts.after, kNegations));
  const bool is_clear = is_near && find_first(clause, kNegations, at + 1) == clause.size() &&
                        !WordSet(parts.after).has(now, later, both);
  return is_clear ? std::optional(true) : std::nullopt;
}

About about_what(const Parts& parts, const Token& subject, const Sentence& sentence,
                 const Board& board) {
  const WordSet between(parts.between);
  const bool of_move =
      is_any(subject.word, kMoveNouns) || is_any(word_at(parts.after, 0), kMoveNouns, choices);
  if (is_any(subject.word, there, any_move) ||
      (subject.word == choices && parts.before[0].word == all) ||
      (of_move && (between.has(no, none) || WordSet(parts.before).has(no) ||
                   WordSet(parts.after).has(negation))))
    return About::start;
  if (between.has(leave, yields) && parts.result.word == outcome_adjective && !of_move)
    return About::position;
  if (of_move || is_any(subject.word, named_pile, both, stones) ||
      (between.has(to) && parts.before.empty()))
    return About::move;
  if (subject.word == it && parts.result.word == outcome_verb) return About::move;
  if (is_any(subject.word, it, position)) return About::position;
  if (subject.word == list ? board.is_position(sentence.list(subject))
                           : subject.word == number && board.is_only_pile(subject.number))
    return About::start;
  // A label, as in "My prediction: win", is not a subject.
  const bool is_bare =
      parts.before.empty() || (between.has(colon) && is_any(subject.word, neutral, last, letter));
  const bool ends =
      skip(parts.after, WordSet::of(kLeadToPlayer, kNegations, neutral, stones, normal_play,
                                    misere_play)) == parts.after.size() ||
      is_any(parts.after[0].word, by, with, well_played);
  return is_bare && ends && !WordSet(parts.after).has(is, would) ? About::unstated : About::unclear;
}

}  // namespace

VerdictPhrase read_verdict_phrase(Words clause, const Sentence& sentence, const Board& board) {
  const std::size_t at = find_first(clause, kOutcomes);
  std::size_t begin = at;
  while (begin > 0 && kLeadToOutcome.has(clause[begin - 1].word)) --begin;
  const Parts parts{clause.first(begin), clause.subspan(begin, at - begin), clause[at],
                    clause.subspan(at + 1)};
  const WordSet before(parts.before);
  const WordSet all(clause.first(at));
  const bool is_win = parts.result.verdict == Verdict::win;
  if (all.has(could, would, anybody, last) && !all.has(colon)) return {};
  if (WordSet(clause).has(other_move) || has_outcome(parts.after, verdict_of(!is_win))) return {};

  // In "the opponent's position is lost", the subject is the opponent.
  Token subject = begin > 0 ? clause[begin - 1] : Token{};
  if (parts.result.person == Person::i) subject = {mover, Person::i};
  if (subject.word == position && word_at(clause, begin - 2) == opponent)
    subject = clause[begin - 2];
  const std::optional<bool> negated = is_negated(parts, clause);
  // "I play to win" states an aim, not a verdict.
  if (!negated ||
      (!*negated && all.has(choose) && word_at(clause, at - 1) == to && !all.has(kMoveNouns)))
    return {};
  const bool wins = is_win != *negated;

  const std::optional<Token> beneficiary = beneficiary_of(parts);
  const Token player = beneficiary.value_or(subject);
  if (is_any(player.word, kPlayers)) {
    // "For you to win, ..." states a requirement, and "an odd number loses for you" a general rule.
    const bool is_wish =
        before.has(for_whom, then) && WordSet(parts.between).has(to) && !before.has(no);
    if (is_wish || (before.has(arithmetic) && !before.has(kPlayers))) return {};
    return {About::player, wins, player};
  }
  if (beneficiary || parts.result.word == outcome_role) return {};
  return {about_what(parts, subject, sentence, board), wins};
}

}  // namespace nimsum::english
