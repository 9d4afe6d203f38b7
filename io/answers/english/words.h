// The classes of words that the grammar of replies is written in.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/model/types.h"

namespace nimsum::english {

// The lexicon has the members of each class.
// clang-format off
enum class Word : std::uint8_t {
  // A plain word only does no harm. A link, like the rest of kLinks, may also stand inside a statement.
  unknown, plain, foreign, link, now, is, can, could, would, article,
  // What joins clauses.
  comma, colon, open, close, and_also, so, but, because, which, instead_of, in_order_to,
  // Numbers. An odd number is none that a move could be read from, such as 2.5 or 0110.
  number, odd_number, result, list, ordinal, letter, sign, equals, arithmetic, heading,
  // Piles.
  pile, named_pile, unknown_pile, that_pile, both, largest, smallest, last, middle,
  size, stones, all, all_but, remain, limit,
  // Verbs and prepositions of moves.
  take, empty, reduce, split, put, choose, leave, yields, arrow,
  from, to, by, of, with, has, for_whom, against,
  // Subjects.
  mover, opponent, anybody, it, there, position, move, plan, choices, also, any_pile, any_move, other_move,
  // Outcomes.
  outcome, outcome_verb, outcome_adjective, outcome_role,
  // Negation.
  negation, no, none,
  // How far a clause is meant.
  condition, unless, errs, whatever, inquiry, reported, hedge, wish, rule, normal_play, misere_play,
  well_played, then, later, or_else,
  // Remarks on what was said.
  correction, actually, rejection, approval, yes,
  // A mark binds the reply to what it holds. "Answer" and "move" become marks before a colon.
  answer, summary, mark, move_mark, amount,
};
// clang-format on

// How a player is referred to. "The player to move" is another player once a move has been made,
// "you" may be the opponent of "I", and "they" is whoever was named last. Alice is the first player
// only if the reply shows that.
enum class Person : std::uint8_t { third, i, we, you, by_turn, pronoun, object, relative, by_name };

struct Token {
  Word word = Word::unknown;
  Person person = Person::third;    // of a player
  Verdict verdict = Verdict::lose;  // of an outcome
  bool gerund = false;
  std::uint16_t spelling = 0;  // its place in the lexicon
  std::uint16_t list = 0;      // of a list: its place among those of the sentence
  Pile number = 0;             // of a number or an ordinal; letters and named piles count from 0
};

using Words = std::span<const Token>;

// Word::unknown beyond either end.
inline Word word_at(Words words, std::size_t i) {
  return i < words.size() ? words[i].word : Word::unknown;
}

// Which classes some words have.
class WordSet {
 public:
  WordSet() = default;
  explicit WordSet(Words words) {
    for (const Token& token : words) add(token.word);
  }

  // Each argument is a class or a set of them.
  template <class... Any>
  static constexpr WordSet of(Any... any) {
    WordSet set;
    set.bits_ = (bit(any) | ...);
    return set;
  }

  void add(WordSet more) { bits_ |= more.bits_; }
  void add(Word word) { bits_ |= bit(word); }

  template <class... Any>
  [[nodiscard]] bool has(Any... any) const {
    return (bits_ & (bit(any) | ...)) != 0;
  }

 private:
  // A table, since shifting 128 bits takes a branch.
  static constexpr auto kBits = [] {
    std::array<Uint128, 128> bits{};
    for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = Uint128{1} << i;
    return bits;
  }();
  static constexpr Uint128 bit(Word word) { return kBits[static_cast<std::size_t>(word)]; }
  static constexpr Uint128 bit(WordSet set) { return set.bits_; }

  Uint128 bits_ = 0;
};

template <class... Any>
bool is_any(Word word, Any... any) {
  return WordSet::of(any...).has(word);
}

// clang-format off
inline constexpr auto kLinks = WordSet::of(Word::link, Word::now, Word::is, Word::can, Word::could, Word::would,
    Word::article, Word::heading, Word::limit, Word::put, Word::choose, Word::actually, Word::approval);
inline constexpr auto kNumbers = WordSet::of(Word::number, Word::odd_number, Word::result, Word::list);
inline constexpr auto kSuperlatives = WordSet::of(Word::largest, Word::smallest, Word::last, Word::middle);
inline constexpr auto kMoveVerbs = WordSet::of(Word::take, Word::empty, Word::reduce, Word::split);
inline constexpr auto kMoveNouns = WordSet::of(Word::move, Word::plan);
inline constexpr auto kPlayers = WordSet::of(Word::mover, Word::opponent);
inline constexpr auto kOutcomes = WordSet::of(Word::outcome, Word::outcome_verb, Word::outcome_adjective,
                                              Word::outcome_role);
inline constexpr auto kNegations = WordSet::of(Word::negation, Word::no, Word::none);
inline constexpr auto kMarks = WordSet::of(Word::mark, Word::move_mark);
inline constexpr auto kAnswers = WordSet::of(kMarks, Word::answer, Word::summary);
// clang-format on

// The place of the first word from `at` on that is in the set, or the number of words.
inline std::size_t find_first(Words words, WordSet set, std::size_t at = 0) {
  while (at < words.size() && !set.has(words[at].word)) ++at;
  return at;
}

// The same for a word that is not in the set. To keep the time linear, it passes over at most 8.
inline std::size_t skip(Words words, WordSet set, std::size_t at = 0) {
  const std::size_t end = std::min(words.size(), at + 8);
  while (at < end && set.has(words[at].word)) ++at;
  return at;
}

inline bool has_outcome(Words words, Verdict verdict, WordSet kinds = kOutcomes) {
  return std::ranges::any_of(
      words, [&](const Token& token) { return kinds.has(token.word) && token.verdict == verdict; });
}

}  // namespace nimsum::english
