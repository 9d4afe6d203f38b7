#include "io/answers/english/grammar.h"

#include <utility>

namespace nimsum::english {
namespace {

using enum Word;

// Replaces the noun phrases of a sentence with single tokens. Each parsing method examines the
// words at the cursor. On a match, it advances past them and returns the token that replaces them.
class NounPhrases {
 public:
  NounPhrases(Sentence& sentence, Board& board) : sentence_(sentence), board_(board) {}

  void join() {
    std::vector<Token>& tokens = sentence_.tokens;
    static constexpr WordSet kMayBegin =
        WordSet::of(open, number, unusable_number, ordinal, letter, sign, equals, pile,
                    kSuperlatives, answer, move, amount, anybody);
    std::size_t kept = 0;
    WordSet classes;
    while (at_ < tokens.size()) {
      Token token = kMayBegin.has(tokens[at_].word) ? next() : tokens[at_++];
      if (token.word == unknown && before_ == number && two_before_ == take &&
          (at_ == tokens.size() || is_any(word(), from, comma, and_also, so, to)))
        token.word = stones;
      two_before_ = std::exchange(before_, token.word);
      tokens[kept++] = token;
      classes.add(token.word);
    }
    sentence_.classes = classes;
    tokens.resize(kept);
  }

 private:
  [[nodiscard]] Word word(std::size_t ahead = 0) const {
    return word_at(sentence_.tokens, at_ + ahead);
  }
  [[nodiscard]] Pile value(std::size_t ahead = 0) const {
    return sentence_.tokens[at_ + ahead].number;
  }
  Token pass(std::size_t count, Token token) {
    at_ += count;
    return token;
  }
  template <class... Any>
  bool accept(Any... any) {
    const bool found = is_any(word(), any...);
    if (found) ++at_;
    return found;
  }

  Token next() {
    const std::size_t begin = at_;
    if (word() == number && !is_any(word(1), number, comma, and_also, sign, equals, stones, pile))
      return sentence_.tokens[at_++];
    if (word() == amount && is_any(word(1), colon, equals)) return pass(2, {take});
    if (is_any(word(), answer, move) && is_any(word(1), colon, equals)) return label();
    if (word() == anybody && sentence_.tokens[at_].person == Person::relative) {
      // "Who wins:" is a label, like "Winner:". In "the first player, who wins", "who" is that
      // player.
      if (at_ == 0 && word(1) == outcome_verb && (word(2) == colon || sentence_.tokens.size() == 2))
        return pass(2, {.word = outcome_role, .verdict = sentence_.tokens[1].verdict});
      if (is_any(before_, kPlayers)) return pass(1, {link});
      if (before_ == comma)
        return pass(1, {is_any(two_before_, kPlayers) ? two_before_ : and_also});
    }
    if (const std::optional<Token> name = pile_name()) return *name;
    at_ = begin;
    if (const std::optional<Token> sum = calculation()) return *sum;
    if (const std::optional<Token> numbers = list_of_numbers()) return *numbers;
    at_ = begin;
    return sentence_.tokens[at_++];
  }

  // Reads "Answer" or "Move" before a colon, and returns an answer marker if it is used as a label.
  Token label() {
    const Token token = sentence_.tokens[at_++];

    if (token.word == answer) return {is_any(before_, unknown, neutral) && at_ > 1 ? answer : mark};
    const bool opens = at_ == 1 || is_any(before_, so, comma) ||
                       (token.person == Person::i && !is_any(before_, neutral, opponent, reported));
    return {.word = opens ? move_mark : move, .person = token.person};
  }

  // Reads a calculation. A complete one, such as "3 xor 2 = 1", becomes a token for its result.
  std::optional<Token> calculation() {
    const auto is_operand = [](Word word) { return is_any(word, number, unusable_number); };
    if (!is_any(word(), sign, equals) && (!is_operand(word()) || !is_any(word(1), sign, equals)))
      return std::nullopt;
    if (word() == equals && (is_any(before_, take, kMarks) || word(1) == outcome))
      return pass(1, {colon});
    Token token{arithmetic};
    const bool whole = accept(number, unusable_number);
    while (is_any(word(), sign, equals)) {
      const bool gives_number = word() == equals && word(1) == number;
      token = gives_number ? Token{.word = whole ? result : arithmetic, .number = value(1)}
                           : Token{arithmetic};
      ++at_;
      accept(number, unusable_number);
    }
    return token;
  }

  // Reads a list such as "(1, 4, 5)", "1 4 5" or "1, 4 and 5".
  std::optional<Token> list_of_numbers() {
    std::vector<Pile>& numbers = sentence_.numbers;
    const std::size_t first = sentence_.list_ends.empty() ? 0 : sentence_.list_ends.back();
    numbers.resize(first);
    const bool bracketed = accept(open);
    std::size_t end = at_;
    while (word() == number && (numbers.size() == first || !begins_other_phrase())) {
      numbers.push_back(value());
      end = ++at_;
      accept(comma);
      accept(and_also);
    }
    at_ = end;
    const std::size_t count = numbers.size() - first;
    if (bracketed && count == 1 && accept(close))
      return Token{.word = number, .number = numbers[first]};
    if (count < 2 || (bracketed && !accept(close))) return std::nullopt;
    sentence_.list_ends.push_back(numbers.size());
    return Token{.word = list, .list = static_cast<std::uint16_t>(sentence_.list_ends.size() - 1)};
  }

  [[nodiscard]] bool begins_other_phrase() const {
    return is_any(word(1), from, sign, equals, pile) || (word(1) == stones && word(2) == from) ||
           (before_ == take && is_any(word(word(1) == stones ? 2 : 1), remain, is, link));
  }

  std::optional<Token> pile_name() {
    std::optional<Pile> index;
    if (!name_before_noun(index) && !name_after_noun(index)) return std::nullopt;
    const std::size_t end = at_;
    if (const std::optional<Pile> stated = size_in_apposition()) {
      const bool agrees =
          index && *index < board_.piles().size() && board_.piles()[*index] == stated;
      if (!agrees) index.reset();
    } else {
      at_ = end;
    }
    return index ? Token{.word = named_pile, .number = *index} : Token{unknown_pile};
  }

  // Reads a pile name such as "second heap", "largest one", "5-stone pile" or "from the third".
  bool name_before_noun(std::optional<Pile>& index) {
    const Token token = sentence_.tokens[at_];
    const bool by_rank = is_any(token.word, ordinal, kSuperlatives);
    const std::size_t noun = token.word == number && word(1) == stones ? 2 : 1;
    const bool has_noun =
        word(noun) == pile || (by_rank && word(1) == number && value(1) == 1 &&
                               is_any(before_, article, from) && board_.piles().size() > 1);
    const bool ends = word(1) == to || at_ + 1 == sentence_.tokens.size();
    const Word governor = before_ == article ? two_before_ : before_;
    const bool elliptic = governor == from || (ends && is_any(governor, link, reduce));
    if (by_rank && (has_noun || (elliptic && !is_any(word(1), ordinal, kSuperlatives)))) {
      index =
          token.word == ordinal ? std::optional(token.number - 1) : board_.pile_that_is(token.word);
      // A compound such as "second largest pile" is not resolved.
      if (is_any(before_, ordinal, to)) index.reset();
    } else if (token.word == number && has_noun && is_any(before_, article, all)) {
      index = board_.pile_of_size(token.number);
    } else if (token.word == letter && before_ == from) {
      index = token.number;
    } else {
      return false;
    }
    at_ += has_noun && token.word != letter ? noun + 1 : 1;
    return true;
  }

  // Reads a pile name such as "pile 2", "Heap: B" or "pile with 7 stones".
  bool name_after_noun(std::optional<Pile>& index) {
    if (!accept(pile)) return false;
    const std::size_t noun_end = at_;
    const bool labelled = accept(colon, equals);
    if (word() == letter || (word() == number && !(labelled && before_ == article))) {
      index = word() == letter ? value() : board_.pile_numbered(value());
      ++at_;
      return true;
    }
    at_ = noun_end;
    const std::optional<Pile> stated = size_phrase();
    if (stated) index = board_.pile_of_size(*stated);
    return stated.has_value();
  }

  // Reads a size such as "of size 7", "with 7 stones" or "that has 7".
  std::optional<Pile> size_phrase() {
    const bool relative = accept(it, which);
    while (relative && accept(link, is)) {
    }
    const bool led = accept(of, with) || (relative && accept(has));
    const bool sized = accept(size);
    if ((!led && !sized && !relative) || word() != number || word(1) == sign) return std::nullopt;
    const Pile stated = value();
    ++at_;
    accept(stones);
    return stated;
  }

  // Reads a size that follows a pile's name, such as "(7 stones)", "(the one with 7)",
  // ", which has 7" or "of size 7".
  std::optional<Pile> size_in_apposition() {
    if (word() == of || (word() == comma && word(1) == which && accept(comma)))
      return size_phrase();
    if (!accept(open)) return std::nullopt;
    std::optional<Pile> stated;
    for (; is_any(word(), kLinks, number, pile, of, with, has, it, which, size, stones); ++at_) {
      if (word() == number) stated = value();
    }
    return accept(close) ? stated : std::nullopt;
  }

  Sentence& sentence_;
  Board& board_;
  std::size_t at_ = 0;
  Word before_ = unknown;
  Word two_before_ = unknown;
};

}  // namespace

void join_noun_phrases(Sentence& sentence, Board& board) { NounPhrases(sentence, board).join(); }

}  // namespace nimsum::english
