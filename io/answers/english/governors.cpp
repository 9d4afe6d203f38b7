#include "io/answers/english/governors.h"

#include <algorithm>

namespace nimsum::english {
namespace {

using enum Word;

bool is_harmful(Word word) { return is_any(word, unknown, foreign, errs, against); }

// Working has numbers or piles in it. It gives reasons for a statement, and does not govern it.
bool is_working(WordSet classes) {
  return classes.has(number, odd_number, result, list, arithmetic, named_pile, unknown_pile, pile,
                     both, stones);
}

// Behind the statement itself, the words that tell how or why no longer govern it.
Words governing_words(Words words) {
  // In "winning by force is a myth", the verb comes last.
  const auto is_copula = [](const Token& token) {
    return token.word == link && token.value == kCopula;
  };
  const auto behind_verb = static_cast<std::size_t>(
      words.rend() - std::find_if(words.rbegin(), words.rend(), is_copula));
  WordSet seen;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Word word = words[at].word;
    const bool moved =
        seen.has(take, reduce, empty, split, leave) && seen.has(number, list, named_pile, result);
    const bool decided = seen.has(outcome, outcome_verb, outcome_adjective) &&
                         !WordSet(words.subspan(at, std::min<std::size_t>(words.size() - at, 16)))
                              .has(take, reduce, empty, leave);
    if (at >= behind_verb &&
        ((is_any(word, by, with) && (moved || decided)) || (word == against && decided)))
      return words.first(at);
    const bool tells_why =
        word == later || (word == to && !is_any(word_at(words, at + 1), number, list, result));
    if (at >= behind_verb && moved &&
        (tells_why ||
         (word == plain && seen.has(named_pile) && is_any(word_at(words, at + 1), article))))
      return words.first(std::min(at + 2, words.size()));
    seen.add(word);
  }
  return words;
}

bool is_harmless(Words words) { return std::ranges::none_of(words, is_harmful, &Token::word); }

// In "drop the idea of taking 2", the first verb is no move.
bool moves_a_move(Words words) {
  const auto is_verb = [](const Token& token) { return is_any(token.word, take, empty, reduce); };
  const auto first = std::ranges::find_if(words, is_verb);
  if (first == words.end()) return false;
  const auto second = std::find_if(first + 1, words.end(), is_verb);
  return second != words.end() && !is_working(WordSet({first, second})) &&
         !is_any(second[-1].word, by, to, colon, take);
}

// "Anything other than taking 4 loses" chooses that move.
bool rules_out_the_rest(const Clause& clause) {
  const Words words = clause.words;
  return words.size() > 3 && words[0].word != nothing && words[1].word == other_move &&
         words.back().word == outcome_verb &&
         words.back().value == static_cast<Pile>(Verdict::lose) && is_harmless(words.subspan(3));
}

// As "In my dreams, ..." and "A common slip: ..." do.
bool leads_up_to(const Clause& before, const Clause& clause) {
  if (clause.joints.has(so, but, because, which, and_also, close) || before.joints.has(because) ||
      before.classes.has(unless))
    return false;
  return !is_working(before.classes) &&
         !before.classes.has(outcome, outcome_verb, outcome_adjective, correction);
}

}  // namespace

bool is_vouched(const Clause& clause, std::span<const Clause> sentence) {
  constexpr std::ptrdiff_t kMostLeading = 4;
  if (moves_a_move(clause.words)) return false;
  if (clause.classes.has(unknown, foreign, errs, against) && !rules_out_the_rest(clause) &&
      !is_harmless(governing_words(clause.words)))
    return false;
  for (const Clause* at = &clause;
       at != sentence.data() && &clause - at < kMostLeading && leads_up_to(at[-1], *at); --at) {
    if (!is_harmless(at[-1].words)) return false;
  }
  return true;
}

bool is_unknown_remark(const Clause& clause, std::span<const Clause> sentence) {
  constexpr std::size_t kShort = 3;
  constexpr std::size_t kLongest = 12;
  const WordSet& classes = clause.classes;
  if (!classes.has(unknown, foreign) || is_working(classes) || clause.supposed ||
      clause.words.size() > kLongest)
    return false;
  if (classes.has(take, reduce, leave, later, opponent, outcome, outcome_verb, outcome_adjective) ||
      clause.joints.has(because))
    return false;
  const Words words = clause.words;
  const bool points_back = classes.has(answer) || is_any(words[0].word, it, move) ||
                           is_any(word_at(words, 1), it, move) ||
                           (words[0].word == mover &&
                            WordSet(words.first(std::min<std::size_t>(words.size(), 4))).has(it));
  const bool stands_alone = words.size() <= kShort && &clause == &sentence.back();
  return stands_alone || points_back ||
         (clause.joints.has(but, which) && words.size() <= 2 * kShort);
}

Lead lead_of(const Context& context) {
  const Clause& last = context.clauses.back();
  const WordSet& all = context.now.seen;
  const WordSet& classes = last.classes;
  const auto loses = [](const Token& token) {
    return token.word == outcome_adjective && token.value == static_cast<Pile>(Verdict::lose);
  };
  if (classes.has(rejection, errs) ||
      (classes.has(move, choices) && (last.negated() || std::ranges::any_of(last.words, loses))))
    return Lead::asides;
  if (context.said.move && classes.has(later, opponent, condition)) return Lead::asides;
  if (last.supposed) return Lead::trials;
  if (context.sentence.line == Line::table_row)
    return all.has(outcome_adjective) && all.has(move, choices) &&
                   !std::ranges::any_of(context.sentence.tokens, loses)
               ? Lead::choices
               : Lead::nothing;
  if (classes.has(choices) && (all.has(outcome, outcome_verb, outcome_adjective) ||
                               context.said.clear_verdict() == Verdict::win))
    return Lead::choices;
  if (!is_working(classes) && !is_harmless(last.words)) return Lead::unvouched;
  return context.is_answer() ? Lead::answer : Lead::nothing;
}

}  // namespace nimsum::english
