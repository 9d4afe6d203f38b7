// Word classes and tokens. The English grammar matches classes, not individual words.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/model/types.h"

namespace nimsum::english {

// The class of a word or fixed phrase. lexicon.cpp lists the members of each class.
// clang-format off
enum class Word : std::uint8_t {
  // A `neutral` word is known not to change a statement (neutral_words.h). A `link` ("will",
  // "just") is filler that may also stand between the parts of a statement, like every class in
  // kLinks.
  unknown, neutral, foreign, link, now, is, can, could, would, article,
  // Connectives: the punctuation and conjunctions that join clauses.
  comma, colon, open, close, and_also, so, but, because, which, instead_of, in_order_to,
  // Numbers. An `unusable_number`, such as 2.5, 0110 or "a few", cannot be part of a move. A
  // `result` is the value of a calculation such as "3 xor 2 = 1".
  number, unusable_number, result, list, ordinal, letter, sign, equals, arithmetic, heading,
  // Piles and amounts. A `named_pile` has a known index; an `unknown_pile` could not be identified.
  pile, named_pile, unknown_pile, that_pile, both, largest, smallest, last, middle,
  size, stones, all, all_but, remain, limit,
  // Verbs and prepositions of moves.
  take, empty, reduce, split, put, choose, leave, yields, arrow,
  from, to, by, of, with, has, for_whom, against,
  // Subjects. The `mover` is the player to move, that is, the first player.
  mover, opponent, anybody, it, there, position, move, plan, choices, also, any_pile, any_move, other_move,
  // Outcomes, such as "win", "wins", "winning" and "winner", in that order.
  outcome, outcome_verb, outcome_adjective, outcome_role,
  // Negation.
  negation, no, none,
  // Words that qualify a clause, such as "if", "maybe", "usually" and "later".
  condition, unless, errs, whatever, inquiry, reported, hedge, wish, rule, normal_play, misere_play,
  well_played, then, later, or_else,
  // Remarks on an earlier statement, such as "wait", "wrong" and "correct".
  correction, actually, rejection, approval, yes,
  // Labels. A `mark` is an answer marker, such as \boxed, which introduces the reply's final
  // answer. "Answer" and "move" become markers before a colon.
  answer, summary, mark, move_mark, amount,
};
// clang-format on

// How a player is referred to, which affects who is meant.
enum class Person : std::uint8_t {
  third,  // "the first player"
  i,
  we,
  you,       // the player to move, or the opponent if "I" also plays
  by_turn,   // "the player to move", who changes after each move
  pronoun,   // "they", which may be the player named last
  object,    // "them"
  relative,  // "who"
  by_name,   // "Alice", who is the first player only if the reply shows it
};

// A word, fixed phrase or noun phrase of a sentence.
struct Token {
  Word word = Word::unknown;
  Person person = Person::third;    // set for a player
  Verdict verdict = Verdict::lose;  // set for an outcome
  bool gerund = false;
  std::uint16_t word_id = 0;  // the word's id in the lexicon, or 0 if it has none
  std::uint16_t list = 0;     // for Word::list: its index among the sentence's lists
  Pile number = 0;  // a number's or ordinal's value; a letter's or named pile's index from 0
};

using Words = std::span<const Token>;

// Returns the class of word `i`, or Word::unknown if `i` is past the end or has wrapped below 0.
inline Word word_at(Words words, std::size_t i) {
  return i < words.size() ? words[i].word : Word::unknown;
}

// A set of word classes.
class WordSet {
 public:
  WordSet() = default;
  explicit WordSet(Words words) {
    for (const Token& token : words) add(token.word);
  }

  // Returns the union of the arguments, each of which is a Word or a WordSet.
  template <class... Any>
  static constexpr WordSet of(Any... any) {
    WordSet set;
    set.bits_ = (bit(any) | ...);
    return set;
  }

  void add(WordSet more) { bits_ |= more.bits_; }
  void add(Word word) { bits_ |= bit(word); }

  // Whether the set contains at least one of the given classes.
  template <class... Any>
  [[nodiscard]] bool has(Any... any) const {
    return (bits_ & (bit(any) | ...)) != 0;
  }

 private:
  // A lookup table, since a variable 128-bit shift needs a branch.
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
inline constexpr auto kNumbers = WordSet::of(Word::number, Word::unusable_number, Word::result, Word::list);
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

// Returns the index of the first word from `at` on that is in the set, or words.size() if none is.
inline std::size_t find_first(Words words, WordSet set, std::size_t at = 0) {
  while (at < words.size() && !set.has(words[at].word)) ++at;
  return at;
}

// Returns the index of the first word from `at` on that is not in the set. It skips at most 8
// words, to keep the total reading time linear.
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
