#include <utility>

#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

using enum Word;

// Each rule looks at the words from the cursor on. If they fit, it moves the cursor past them and
// gives the token that stands for them.
class NounPhrases {
 public:
  NounPhrases(Sentence& sentence, Board& board) : sentence_(sentence), board_(board) {}

  void join() {
    std::vector<Token>& tokens = sentence_.tokens;
    static constexpr WordSet kMayBegin =
        WordSet::of(open, number, odd_number, ordinal, letter, sign, equals, heading, pile,
                    superlative, answer, move, amount, nothing, anybody);
    std::size_t kept = 0;
    WordSet classes;
    while (at_ < tokens.size()) {
      const Token token = kMayBegin.has(tokens[at_].word) ? next() : tokens[at_++];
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
    return sentence_.tokens[at_ + ahead].value;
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
    if (is_any(word(), answer, move, amount) && is_any(word(1), colon, equals)) return label();
    if (word() == nothing)
      return pass(1, {is_any(before_, leave, take, to, yields, with) ? number : none});
    // "Who wins:" asks for the winner.
    if (at_ == 0 && word() == anybody && static_cast<Person>(value()) == Person::relative &&
        word(1) == outcome_verb && (word(2) == colon || sentence_.tokens.size() == 2))
      return pass(2, {.word = outcome_role, .value = value(1)});
    // "The player who wins" has one subject.
    if (word() == anybody && static_cast<Person>(value()) == Person::relative &&
        is_any(before_, mover, opponent))
      return pass(1, {link});
    for (const auto read : {&NounPhrases::pile_name, &NounPhrases::calculation,
                            &NounPhrases::list_of_numbers, &NounPhrases::quantity}) {
      if (const std::optional<Token> token = (this->*read)()) return *token;
      at_ = begin;
    }
    return pass(1, sentence_.tokens[at_]);
  }

  // Before a colon, "Answer" and "Move" are marks, and "Amount" is a take.
  Token label() {
    const Token token = sentence_.tokens[at_++];
    if (token.word == amount) return pass(1, {take});
    const bool opens = at_ == 1 || is_any(before_, so, comma);
    if (token.word == move && opens && static_cast<Marked>(token.value) == Marked::move)
      return {.word = mark, .value = static_cast<Pile>(Marked::move)};
    const bool binds = token.word == answer && static_cast<Marked>(token.value) != Marked::summary;
    return {.word = binds ? mark : token.word, .value = token.value};
  }

  // "twenty one", and "step 2" as a heading.
  std::optional<Token> quantity() {
    if (word() == heading && word(1) == number) return pass(2, {link});
    const bool in_words = word() == number && word(1) == number &&
                          sentence_.tokens[at_].spelling != 0 && value() >= 20 && value(1) < 10;
    if (!in_words) return std::nullopt;
    return pass(2, {.word = number, .value = value() + value(1)});
  }

  // "3 xor 2 = 1" stands for its result.
  std::optional<Token> calculation() {
    const auto is_operand = [](Word word) { return is_any(word, number, odd_number); };
    if (!is_any(word(), sign, equals) && (!is_operand(word()) || !is_any(word(1), sign, equals)))
      return std::nullopt;
    if (word() == equals && (is_any(before_, take, mark) || word(1) == outcome))
      return pass(1, {colon});
    Token token{arithmetic};
    const bool whole = accept(number, odd_number);
    while (is_any(word(), sign, equals)) {
      const bool gives_number = word() == equals && word(1) == number;
      token = gives_number ? Token{.word = whole ? result : arithmetic, .value = value(1)}
                           : Token{arithmetic};
      ++at_;
      accept(number, odd_number);
    }
    return token;
  }

  // "(1, 4, 5)", "1 4 5" or "1, 4 and 5".
  std::optional<Token> list_of_numbers() {
    std::vector<Pile>& numbers = sentence_.numbers;
    const std::size_t first = numbers.size();
    const bool bracketed = accept(open);
    if (word() == number && word(1) == number && value() >= 20 && value(1) < 10 &&
        sentence_.tokens[at_].spelling != 0)
      return std::nullopt;
    std::size_t end = at_;
    while (word() == number && (numbers.size() == first || !begins_other_phrase())) {
      numbers.push_back(value());
      end = ++at_;
      accept(comma);
      accept(and_also);
    }
    at_ = end;
    const auto count = static_cast<std::uint32_t>(numbers.size() - first);
    if (bracketed && count == 1 && accept(close))
      return Token{.word = number, .value = numbers[first]};
    if (count < 2 || (bracketed && !accept(close))) return std::nullopt;
    return Token{.word = list, .count = count, .value = first};
  }

  [[nodiscard]] bool begins_other_phrase() const {
    return is_any(word(1), from, sign, equals, pile) || (word(1) == stones && word(2) == from);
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
    return index ? Token{.word = named_pile, .value = *index} : Token{unknown_pile};
  }

  // "second heap", "largest one", "5-stone pile", and "from the third".
  bool name_before_noun(std::optional<Pile>& index) {
    const Token token = sentence_.tokens[at_];
    const bool by_rank = is_any(token.word, ordinal, superlative);
    const std::size_t noun = token.word == number && word(1) == stones ? 2 : 1;
    const bool has_noun = word(noun) == pile || (by_rank && word(1) == number && value(1) == 1 &&
                                                 is_any(before_, article, from));
    const bool elliptic =
        by_rank && (before_ == from || (before_ == article && two_before_ == from));
    if (by_rank && (has_noun || (elliptic && !is_any(word(1), ordinal, superlative)))) {
      index = token.word == ordinal ? std::optional(token.value - 1)
                                    : board_.pile_that_is(static_cast<Superlative>(token.value));
      // As in "second largest pile".
      if (is_any(before_, ordinal, to)) index.reset();
    } else if (token.word == number && has_noun && is_any(before_, article, all)) {
      index = board_.pile_of_size(token.value);
    } else if (token.word == letter && before_ == from) {
      index = token.value;
    } else {
      return false;
    }
    at_ += has_noun && token.word != letter ? noun + 1 : 1;
    return true;
  }

  // "pile 2", "Heap: B", and "pile with 7 stones".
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

  // "of size 7", "with 7 stones", "that has 7".
  std::optional<Pile> size_phrase() {
    const bool relative = accept(it, which);
    if (relative) accept(link);
    const bool led = accept(of, with) || (relative && accept(has));
    const bool sized = accept(size);
    if ((!led && !sized && !relative) || word() != number) return std::nullopt;
    const Pile stated = value();
    ++at_;
    accept(stones);
    return stated;
  }

  // "(7 stones)", "(the one with 7)", ", which has 7" or "of size 7" behind a name.
  std::optional<Pile> size_in_apposition() {
    if (word() == of) return size_phrase();
    if (word() == comma && word(1) == which) {
      for (at_ += 2; accept(link, has);) {
      }
      return word() == number && word(1) != sign
                 ? std::optional(pass(1, sentence_.tokens[at_]).value)
                 : std::nullopt;
    }
    if (!accept(open)) return std::nullopt;
    std::optional<Pile> stated;
    for (; is_any(word(), link, article, number, pile, of, with, has, it, which, size, stones);
         ++at_) {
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
