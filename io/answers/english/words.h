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
  // A link may stand between a subject and its outcome. A plain word only does no harm.
  unknown, plain, foreign, link, would, article,
  // What joins clauses.
  comma, colon, open, close, and_also, so, but, because, which, instead_of,
  // Numbers. An odd number is none that a move could be read from, such as 2.5 or 0110.
  number, odd_number, result, list, ordinal, letter, sign, equals, arithmetic, heading,
  // Piles. A superlative's value is a Superlative, and a named pile's is its index.
  pile, named_pile, unknown_pile, both, superlative, size, stones, all, all_but, remain,
  // Verbs and prepositions of moves.
  take, empty, reduce, split, leave, yields, arrow, from, to, by, of, with, has, for_whom, against,
  // Subjects. A player's value is a Person.
  mover, opponent, anybody, it, there, position, move, choices, also, any_pile, any_move, other_move, rule,
  // Outcomes. The value is a Verdict.
  outcome, outcome_verb, outcome_adjective, outcome_role,
  // Negation.
  negation, no, none, nothing,
  // How far a clause is meant.
  condition, unless, errs, whatever, inquiry, reported, normal_play, misere_play, later, or_else, hedge,
  correction, rejection, concession, well_played, yes,
  // A mark, such as "Answer:", binds the reply to what it holds.
  answer, mark, amount,
};
// clang-format on

enum class Superlative : std::uint8_t { largest, smallest, last, middle };

// "The player to move" is another player once a move has been made, "you" may be the opponent of
// "I", and "they" is whoever was named last. Alice is the first player only if the reply shows
// that.
enum class Person : std::uint8_t {
  third,
  first,
  second,
  by_turn,
  pronoun,
  object,
  relative,
  by_name
};

// The value of an answer or a mark: what it announces.
enum class Marked : std::uint8_t { answer, summary, move, my_move };

// The value of "is" and "are", among the links.
inline constexpr Pile kCopula = 1;
// The value of "put" and "add", among the links and the plain words.
inline constexpr Pile kPuts = 2;

struct Token {
  Word word = Word::unknown;
  std::uint16_t spelling = 0;  // its place in the lexicon
  std::uint32_t count = 0;     // of a list's numbers
  Pile value = 0;              // for a list, where its numbers begin
};

using Words = std::span<const Token>;

template <class... Any>
constexpr bool is_any(Word word, Any... any) {
  return ((word == any) || ...);
}

// Whether it has no meaning of its own here.
constexpr bool is_other(Word word) {
  return is_any(word, Word::unknown, Word::plain, Word::foreign);
}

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
    std::array<Wide, 128> bits{};
    for (std::size_t i = 0; i < bits.size(); ++i) bits[i] = Wide{1} << i;
    return bits;
  }();
  static constexpr Wide bit(Word word) { return kBits[static_cast<std::size_t>(word)]; }

  Wide bits_ = 0;
};

}  // namespace nimsum::english
