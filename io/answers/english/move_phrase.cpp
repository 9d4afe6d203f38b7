#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

using enum Word;

class MovePhraseReader {
 public:
  MovePhraseReader(Words clause, const Sentence& sentence, const Board& board)
      : words_(clause), sentence_(sentence), board_(board) {}

  MovePhrase read() {
    // The numbers behind a word such as "nim-sum" are working, until the clause turns to a move.
    bool working = false;
    for (; at_ < words_.size(); ++at_) {
      const Word word = words_[at_].word;
      working = word == arithmetic || (working && !is_any(word, take, reduce));
      if (!working) read_word(words_[at_]);
    }
    if ((takes_all_ || object_is_pile_) && !phrase_.has_amount()) phrase_.left = 0;
    phrase_.has_verb = phrase_.has_verb || verb_ != unknown || leaves_;
    phrase_.only_result = verb_ == unknown && !phrase_.take && !phrase_.size;
    // Before "a nim-sum of 2" a take is still open.
    if (working && is_any(verb_, take, reduce) && !phrase_.has_amount()) phrase_.garbled = true;
    return phrase_;
  }

 private:
  // What the next number would be.
  enum class Slot : std::uint8_t { none, take, size, left };

  void read_word(const Token& token) {
    switch (token.word) {
      case take:
      case reduce:
      case split:
        verb_ = token.word;
        phrase_.every_pile = phrase_.every_pile && word_at(words_, at_ - 1) != by;
        slot_ = token.word == take ? Slot::take : Slot::size;
        break;
      case empty:
        // It is also an adjective.
        if (is_any(word_after_fillers(), named_pile, unknown_pile, both, it, all, pile)) {
          verb_ = empty;
          takes_all_ = true;
        }
        break;
      case leave:
        leaves_ = true;
        slot_ = Slot::left;
        break;
      case remain:
        // In "the remaining two" it is an adjective.
        slot_ = word_at(words_, at_ - 1) == article ? Slot::none : Slot::left;
        break;
      case yields:
      case arrow:
      case all_but:
        slot_ = Slot::left;
        break;
      case comma:
        if (verb_ == take && !phrase_.has_amount()) slot_ = Slot::take;
        break;
      case to:
        // As in "... to match the other pile".
        explains_ = explains_ || (phrase_.pile && phrase_.has_amount() &&
                                  is_any(word_at(words_, at_ + 1), plain, link, position, stones,
                                         equals, arithmetic));
        if (verb_ != unknown || phrase_.size || phrase_.pile) slot_ = Slot::left;
        break;
      case by:
        slot_ = verb_ == reduce ? Slot::take : Slot::none;
        break;
      case from:
        read_source();
        break;
      case all:
        takes_all_ = takes_all_ || verb_ == take;
        break;
      default:
        read_noun(token);
    }
  }

  void read_noun(const Token& token) {
    if (explains_ && is_any(token.word, named_pile, unknown_pile, pile, both)) return;
    switch (token.word) {
      case named_pile:
        object_is_pile_ = slot_ == Slot::take;
        fill(phrase_.pile, token.value);
        break;
      case both:
        phrase_.every_pile = phrase_.every_pile || slot_ != Slot::none || !phrase_.pile;
        break;
      case it:
        object_is_pile_ =
            object_is_pile_ || (slot_ == Slot::take && static_cast<Word>(token.value) == pile);
        break;
      case any_pile:
        phrase_.any_pile = true;
        break;
      case pile:
      case unknown_pile:
        phrase_.garbled = phrase_.garbled || token.word != pile || board_.piles().size() > 1;
        break;
      case number:
      case result:
        read_number(token);
        break;
      case stones:
        if (slot_ == Slot::take && word_at(words_, at_ - 1) == article && !takes_all_)
          read_number({.word = number, .value = 1});
        break;
      case list:
        read_list(sentence_.list(token));
        break;
      case odd_number:
        phrase_.stray_numbers = true;
        break;
      case plain:
      case outcome:
      case outcome_adjective:
        // As in "take the maximum of 3" and "reach the cold position (3, 5)".
        if (!(slot_ == Slot::take && token.word == plain) &&
            !(slot_ == Slot::left && leads_to_list()))
          slot_ = Slot::none;
        break;
      default:
        if (!is_any(token.word, link, would, article, colon, of, with, size, it, mover, opponent,
                    position, answer, mark, also))
          slot_ = Slot::none;
    }
  }

  [[nodiscard]] Word word_after_fillers() const {
    std::size_t next = at_ + 1;
    while (next < at_ + 6 && is_any(word_at(words_, next), article, link, would, stones)) ++next;
    return word_at(words_, next);
  }

  [[nodiscard]] bool leads_to_list() const {
    return word_at(words_, at_ + (is_any(word_at(words_, at_ + 1), position, link) ? 2 : 1)) ==
           list;
  }

  void read_source() {
    slot_ = Slot::size;
    const bool known =
        is_any(word_after_fillers(), named_pile, both, any_pile, it, number, list, pile);
    if (!known && board_.piles().size() > 1) phrase_.garbled = true;
  }

  // Of a number that has no place in the move.
  [[nodiscard]] bool is_harmless_number(const Token& token) const {
    const Word direct = word_at(words_, at_ + 1);
    // "Two equal piles" and "three winning moves" count something else.
    const bool counts_others =
        (at_ == 0 || !is_other(words_[at_ - 1].word)) && at_ + 1 < words_.size() &&
        (is_other(direct) || is_any(direct, outcome_adjective, choices, move));
    // "... to make them equal at 4", behind a move that is complete.
    const bool complete =
        phrase_.has_amount() && (phrase_.pile || phrase_.every_pile || board_.piles().size() == 1);
    const bool remarks =
        (token.value == 0 && (complete || verb_ == unknown)) ||
        (complete && WordSet(words_.first(at_).last(std::min<std::size_t>(at_, 3))).has(plain));
    return token.word == result || remarks || counts_others ||
           board_.is_position({&token.value, 1});
  }

  void read_number(const Token& token) {
    const Word next = word_after_fillers();
    const Word direct = word_at(words_, at_ + 1);
    if ((direct == arrow && slot_ != Slot::take) ||
        (direct == yields && slot_ == Slot::none && verb_ == unknown &&
         word_at(words_, at_ + 2) == number && board_.piles().size() > 1)) {
      slot_ = Slot::size;
    } else if (slot_ == Slot::none && next == from) {
      slot_ = Slot::take;
      phrase_.has_verb = true;
    } else if (slot_ == Slot::none && next == remain) {
      slot_ = Slot::left;
    }
    if (slot_ == Slot::none) {
      phrase_.stray_numbers = phrase_.stray_numbers || !is_harmless_number(token);
    } else {
      fill(slot_ == Slot::take   ? phrase_.take
           : slot_ == Slot::size ? phrase_.size
                                 : phrase_.left,
           token.value);
    }
    slot_ = Slot::none;
  }

  void read_list(std::span<const Pile> numbers) {
    if (board_.is_position(numbers)) return;
    if (slot_ != Slot::left || !phrase_.after.empty()) {
      phrase_.stray_numbers = true;
    } else {
      (verb_ == split && numbers.size() == 2 ? phrase_.pieces : phrase_.after) = numbers;
    }
    slot_ = Slot::none;
  }

  void fill(std::optional<Pile>& slot, Pile value) {
    if (slot && slot != value) phrase_.garbled = true;
    slot = value;
  }

  Words words_;
  const Sentence& sentence_;
  const Board& board_;
  std::size_t at_ = 0;
  MovePhrase phrase_;
  Slot slot_ = Slot::none;
  Word verb_ = unknown;
  bool leaves_ = false;
  bool explains_ = false;
  bool takes_all_ = false;
  bool object_is_pile_ = false;  // as in "remove the second pile"
};

std::optional<Change> change_of(const MovePhrase& phrase, Pile pile, const Board& board) {
  if (pile >= board.piles().size())
    return phrase.take ? std::optional(Change{pile, *phrase.take}) : std::nullopt;
  const StatedNumber size = board.piles()[pile];
  if (!phrase.pieces.empty()) {
    const auto [low, high] = std::minmax(phrase.pieces[0], phrase.pieces[1]);
    return Change{pile, size - low - high, high};
  }
  return Change{pile, phrase.take ? *phrase.take : size - phrase.left.value_or(0)};
}

bool describes_change(const MovePhrase& phrase, const Change& change, const Board& board) {
  if (phrase.pile.value_or(change.pile) != change.pile) return false;
  if (phrase.take && *phrase.take != change.take) return false;
  if (change.pile >= board.piles().size()) return true;
  const Pile size = board.piles()[change.pile];
  return phrase.size.value_or(size) == size && (!phrase.left || *phrase.left == size - change.take);
}

}  // namespace

MovePhrase read_move_phrase(Words clause, const Sentence& sentence, const Board& board) {
  return MovePhraseReader(clause, sentence, board).read();
}

std::optional<PlainMove> move_of(const MovePhrase& phrase, std::optional<Pile> topic,
                                 Board& board) {
  constexpr std::size_t kMostPilesAtOnce = 64;
  if (phrase.garbled || phrase.stray_numbers || !phrase.has_amount()) return std::nullopt;
  PlainMove move;
  const auto add = [&](std::optional<Pile> pile) {
    if (const auto change = pile ? change_of(phrase, *pile, board) : std::nullopt)
      move.changes.push_back(*change);
  };
  if (!phrase.take && !phrase.left && phrase.pieces.empty()) {
    move = board.move_to(phrase.after).value_or(move);
  } else if (phrase.every_pile) {
    if (phrase.pile || board.piles().size() > kMostPilesAtOnce) return std::nullopt;
    for (Pile pile = 0; pile < board.piles().size(); ++pile) add(pile);
  } else if (phrase.pile || board.piles().size() == 1) {
    add(phrase.pile.value_or(0));
  } else {
    add(phrase.size ? board.pile_of_size(*phrase.size) : topic);
  }
  const bool found = !move.changes.empty() || !move.after.empty();
  return found && describes(phrase, move, board) ? std::optional(move) : std::nullopt;
}

bool describes(const MovePhrase& phrase, const PlainMove& move, Board& board) {
  if (!phrase.after.empty() && !board.leads_to(move, phrase.after)) return false;
  if (phrase.only_result && !phrase.pile && phrase.left && *phrase.left == board.stones_after(move))
    return true;
  if (!move.after.empty()) return !phrase.after.empty();
  if (phrase.every_pile && phrase.take && move.changes.size() != board.piles().size()) return false;
  return std::ranges::any_of(
      move.changes, [&](const Change& change) { return describes_change(phrase, change, board); });
}

}  // namespace nimsum::english
