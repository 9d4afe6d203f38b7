#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

using enum Word;

constexpr auto kPileNames = WordSet::of(named_pile, that_pile, pile, both, it);
// Words that may stand between a verb or preposition and its number without changing the number's
// role.
constexpr auto kKeepRole =
    WordSet::of(kLinks, kPlayers, kAnswers, kPileNames, unknown_pile, any_pile, all, empty, stones,
                list, ordinal, unusable_number, with, size, position, also);

// Builds a MovePhrase from one clause, in a single pass from left to right.
class MovePhraseReader {
 public:
  MovePhraseReader(Words clause, const Sentence& sentence, Board& board)
      : words_(clause), sentence_(sentence), board_(board) {}

  MovePhrase read() {
    // Words after a term such as "nim-sum" are a calculation. Skip them until a comma, a colon, or
    // a verb like "take" or "reduce".
    bool in_calculation = false;
    for (; at_ < words_.size(); ++at_) {
      const Word word = words_[at_].word;
      in_calculation =
          word == arithmetic || (in_calculation && !is_any(word, take, reduce, comma, colon));
      if (!in_calculation) read_word(words_[at_]);
    }
    if (takes_all_ && !phrase_.has_amount()) phrase_.left = 0;
    phrase_.has_verb = phrase_.has_verb || verb_ != unknown;
    phrase_.only_result = verb_ == unknown && !phrase_.take && !phrase_.size;
    // A move that gives only a calculation, such as "reduce pile 1 to a nim-sum of 2", is
    // unreadable.
    if (in_calculation && is_any(verb_, take, reduce) && !phrase_.has_amount())
      phrase_.garbled = true;
    return phrase_;
  }

 private:
  // The role that the next number will have in the move.
  enum class NumberRole : std::uint8_t { none, take, size, left };

  // Whether the pending role carries over `word`, as in "take the last 5", "take the full 3" and
  // "reach the cold position (3, 5)".
  [[nodiscard]] bool keeps_role(Word word) const {
    if (word == last)
      return word_after_fillers() == number && board_.is_only_pile(words_[at_ + 1].number);
    if (!is_any(word, neutral, outcome, outcome_adjective)) return kKeepRole.has(word);
    return role_ == NumberRole::take ? word == neutral && words_[at_ - 1].word != take
                                     : word_after_fillers() == list;
  }

  // Returns the role of a number that follows `token`. It also records the clause's verb.
  NumberRole role_after(const Token& token) {
    const Word before = word_at(words_, at_ - 1);
    switch (token.word) {
      case take:
      case reduce:
      case split:
        verb_ = token.word;
        phrase_.every_pile = phrase_.every_pile && before != by;
        return verb_ == take ? NumberRole::take : NumberRole::size;
      case choose:
      case move:
      case plan:
      case move_mark:  // as in "I choose 3" and "Action: 3"
        if (board_.piles().size() > 1 || verb_ != unknown || !is_said_to_be_number(token.word))
          return role_;
        verb_ = take;
        return NumberRole::take;
      case leave:
      case yields:
      case arrow:
      case all_but:
        return NumberRole::left;
      case remain:  // "left 2" gives the size left, but "the remaining two" does not
        return is_any(before, article, both, all, kAnswers, kMoveNouns) ? role_ : NumberRole::left;
      case of:  // as in "take 7 of the 8 stones"
        return phrase_.take && word_after_fillers() == number ? NumberRole::size : role_;
      case comma:
      case colon:
      case which:
        return verb_ == take && !phrase_.has_amount() ? NumberRole::take : role_;
      case to:
        return verb_ != unknown || phrase_.size || phrase_.pile ? NumberRole::left : role_;
      case by:
        return verb_ == reduce ? NumberRole::take : NumberRole::none;
      case from:
        return NumberRole::size;
      default:
        return keeps_role(token.word) ? role_ : NumberRole::none;
    }
  }

  // Reads a word that names a pile ("heap B") or its whole contents ("all").
  void read_pile(const Token& token) {
    const Word word = token.word;
    const bool has_one_pile = board_.piles().size() == 1;
    const bool is_taken = role_ == NumberRole::take;
    if (word == named_pile) fill(phrase_.pile, token.number);
    // "Take the last stone" is a move only if exactly one stone is left.
    if (word == last && is_taken) phrase_.pile = board_.pile_of_last_stone();
    const bool empties =
        word == empty && is_any(word_after_fillers(), kPileNames, unknown_pile, all);
    if (empties) verb_ = empty;
    const bool is_whole = is_any(word, named_pile, that_pile) || (word == last && phrase_.pile) ||
                          (is_any(word, it, both) && board_.is_only_pile(word == it ? 1 : 2));
    takes_all_ = takes_all_ || empties || (word == all && verb_ == take) || (is_taken && is_whole);
    phrase_.every_pile = phrase_.every_pile || (word == both && !has_one_pile &&
                                                (role_ != NumberRole::none || !phrase_.pile));
    phrase_.any_pile = phrase_.any_pile || word == any_pile;
    const bool is_vague =
        word == pile || (word == ordinal && verb_ != unknown && !phrase_.pile) ||
        (word == from && !is_any(word_after_fillers(), kPileNames, any_pile, number, list));
    phrase_.garbled = phrase_.garbled || word == unknown_pile || (is_vague && !has_one_pile);
  }

  void read_word(const Token& token) {
    const Word word = token.word;
    if (is_any(word, kPileNames, unknown_pile, any_pile, last, empty, all, ordinal, from))
      read_pile(token);
    if (is_any(word, number, result)) read_number(token);
    if (word == stones && role_ == NumberRole::take && word_at(words_, at_ - 1) == article &&
        !takes_all_)
      read_number({.word = number, .number = 1});
    if (word == list) read_list(sentence_.list(token));
    if (word == unusable_number && !is_complete()) phrase_.stray_numbers = true;
    if (word == leave) phrase_.has_verb = true;
    role_ = role_after(token);
  }

  // Whether `word` introduces a number as the move, as in "I choose 3" and "my move is 3".
  [[nodiscard]] bool is_said_to_be_number(Word word) const {
    const std::size_t next = skip(words_, WordSet::of(kLinks, colon, of), at_ + 1);
    return word_at(words_, next) == number &&
           !is_any(word_at(words_, at_ - 1), limit, largest, smallest) &&
           (word == choose ? !board_.is_only_pile(words_[next].number) || board_.may_leave(0)
                           : WordSet(words_.first(next).subspan(at_)).has(is, colon, of));
  }

  [[nodiscard]] Word word_after_fillers() const {
    return word_at(words_, skip(words_, WordSet::of(kLinks, colon, stones, position), at_ + 1));
  }

  // Whether the move already has its verb, pile and amount, so that the current number is only a
  // detail. Returns false if the number may be an alternative, as in "take 2 or 3".
  [[nodiscard]] bool is_complete() const {
    return phrase_.has_amount() &&
           (phrase_.pile || phrase_.every_pile || board_.piles().size() == 1) && verb_ != unknown &&
           !is_any(word_at(words_, at_ - 1), or_else, to, kNumbers);
  }

  // Whether a number that has no role in the move can safely be ignored.
  [[nodiscard]] bool is_harmless_number(const Token& token) const {
    // "Two equal piles" and "three winning moves" count something else.
    const bool counts_others = at_ + 1 < words_.size() && word_at(words_, at_ - 1) != or_else &&
                               is_any(words_[at_ + 1].word, unknown, neutral, outcome_adjective,
                                      choices, kMoveNouns, negation);
    return token.word == result || is_complete() || (verb_ == unknown && token.number == 0) ||
           (counts_others && (at_ == 0 || words_[at_ - 1].word != unknown)) ||
           board_.is_only_pile(token.number);
  }

  void read_number(const Token& token) {
    const Word next = word_after_fillers();
    const Word direct = word_at(words_, at_ + 1);
    if (token.word == result && is_complete()) return;
    // The number is the subject, as in "1 is the best move".
    const bool is_move = at_ == 0 && is_any(next, kMoveNouns, outcome_adjective) &&
                         board_.piles().size() == 1 && WordSet(words_).has(kMoveNouns);
    if (direct == arrow && role_ != NumberRole::take) {
      role_ = NumberRole::size;
    } else if (is_move ||
               (next == from && (role_ == NumberRole::left ? verb_ == unknown : !phrase_.take))) {
      role_ = NumberRole::take;
      phrase_.has_verb = true;
    } else if (role_ == NumberRole::none && next == remain) {
      role_ = NumberRole::left;
    }
    if (direct == neutral && word_at(words_, at_ + 2) == of)
      role_ = NumberRole::none;  // the number counts groups, as in "two groups of 3"
    if (role_ == NumberRole::none && !is_harmless_number(token)) phrase_.stray_numbers = true;
    if (role_ == NumberRole::take) fill(phrase_.take, token.number);
    if (role_ == NumberRole::size) fill(phrase_.size, token.number);
    if (role_ == NumberRole::left) fill(phrase_.left, token.number);
    role_ = NumberRole::none;
  }

  void read_list(std::span<const Pile> numbers) {
    if (board_.is_position(numbers)) return;
    if ((role_ != NumberRole::left && (!phrase_.take || !phrase_.pile)) || !phrase_.after.empty()) {
      phrase_.stray_numbers = true;
    } else {
      (verb_ == split && numbers.size() == 2 ? phrase_.pieces : phrase_.after) = numbers;
    }
    role_ = NumberRole::none;
  }

  void fill(std::optional<Pile>& field, Pile value) {
    if (field && field != value) phrase_.garbled = true;
    field = value;
  }

  Words words_;
  const Sentence& sentence_;
  Board& board_;
  std::size_t at_ = 0;
  MovePhrase phrase_;
  NumberRole role_ = NumberRole::none;
  Word verb_ = unknown;
  bool takes_all_ = false;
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

std::optional<Pile> pile_of(const MovePhrase& phrase, std::optional<Pile> topic_pile,
                            Board& board) {
  if (phrase.pile || board.piles().size() == 1) return phrase.pile.value_or(0);
  if (phrase.size) return board.pile_of_size(*phrase.size);
  return phrase.take && phrase.left && !topic_pile ? board.pile_of_size(*phrase.take + *phrase.left)
                                                   : topic_pile;
}

bool describes_change(const MovePhrase& phrase, const Change& change, const Board& board) {
  if (phrase.pile.value_or(change.pile) != change.pile) return false;
  if (phrase.take && *phrase.take != change.take) return false;
  if (change.pile >= board.piles().size()) return true;
  const Pile size = board.piles()[change.pile];
  return phrase.size.value_or(size) == size && (!phrase.left || *phrase.left == size - change.take);
}

}  // namespace

MovePhrase read_move_phrase(Words clause, const Sentence& sentence, Board& board) {
  return MovePhraseReader(clause, sentence, board).read();
}

std::optional<CanonicalMove> move_of(const MovePhrase& phrase, std::optional<Pile> topic_pile,
                                     Board& board) {
  constexpr std::size_t kMostPilesAtOnce = 64;
  if (phrase.garbled || phrase.stray_numbers || !phrase.has_amount()) return std::nullopt;
  CanonicalMove move;
  const auto add = [&](std::optional<Pile> pile) {
    if (const auto change = pile ? change_of(phrase, *pile, board) : std::nullopt)
      move.changes.push_back(*change);
  };
  const bool has_pile = phrase.pile || phrase.size || phrase.every_pile;
  if (!phrase.after.empty() && (!has_pile || (!phrase.take && !phrase.left))) {
    move = board.move_to(phrase.after).value_or(move);
  } else if (phrase.every_pile) {
    if (phrase.pile || board.piles().size() > kMostPilesAtOnce) return std::nullopt;
    for (Pile pile = 0; pile < board.piles().size(); ++pile) add(pile);
  } else {
    add(pile_of(phrase, topic_pile, board));
  }
  const bool found = !move.changes.empty() || !move.after.empty();
  return found && describes(phrase, move, board) ? std::optional(move) : std::nullopt;
}

bool describes(const MovePhrase& phrase, const CanonicalMove& move, Board& board) {
  if (!phrase.after.empty() && !board.leads_to(move, phrase.after)) return false;
  if (phrase.only_result && !phrase.pile && phrase.left && *phrase.left == board.stones_after(move))
    return true;
  if (!move.after.empty()) return !phrase.after.empty();
  if (phrase.every_pile && phrase.take && move.changes.size() != board.piles().size()) return false;
  return std::ranges::any_of(
      move.changes, [&](const Change& change) { return describes_change(phrase, change, board); });
}

}  // namespace nimsum::english
