#include "io/answers/english/grammar.h"

namespace nimsum::english {
namespace {

bool is_outcome(const Token& token) {
  return is_any(token.word, Word::outcome, Word::outcome_verb, Word::outcome_adjective,
                Word::outcome_role);
}

bool is_negation(const Token& token) {
  return is_any(token.word, Word::negation, Word::no, Word::none);
}

// Works outwards from the word for the outcome. Only words that are known to change nothing may
// stand between it and its subject: "you need a miracle to win" is no win.
class VerdictPhraseReader {
 public:
  VerdictPhraseReader(Words clause, std::size_t at, const Sentence& sentence, const Board& board)
      : before_(clause.first(at)),
        outcome_(clause[at]),
        after_(clause.subspan(at + 1)),
        sentence_(sentence),
        board_(board) {}

  VerdictPhrase read() {
    const auto contradicts = [this](const Token& token) {
      return is_outcome(token) && token.value != outcome_.value;
    };
    if (std::ranges::any_of(after_, contradicts)) return {unclear};
    read_back_to_subject();
    if (!read_complement()) return {unclear};
    const bool negated_earlier = std::ranges::any_of(before_, is_negation);
    if (negations_ > 1 || (negated_earlier && !is_no_move())) return {unclear};
    negations_ += negated_earlier ? 1 : 0;
    const bool wins = (outcome_.value == static_cast<Pile>(Verdict::win)) != (negations_ == 1);
    if (beneficiary_) return {player, wins, *beneficiary_};
    return {about(wins), wins, subject_.value_or(Token{}), outcome_.word == Word::outcome_verb};
  }

 private:
  using enum VerdictPhrase::About;
  using About = VerdictPhrase::About;

  // Leaves in `before_` what stands before the subject.
  void read_back_to_subject() {
    infinitive_ = word_at(before_, before_.size() - 1) == Word::to;
    labelled_ = word_at(before_, before_.size() - 1) == Word::colon;
    while (!before_.empty() && !subject_) {
      const Token& token = before_.back();
      before_ = before_.first(before_.size() - 1);
      if (is_negation(token)) {
        ++negations_;
        denies_any_ = token.word != Word::negation;
      } else if (!is_any(token.word, Word::link, Word::article, Word::has, Word::with, Word::to,
                         Word::colon, Word::answer, Word::mark, Word::yes, Word::later,
                         Word::correction, Word::leave, Word::yields, Word::arrow, Word::remain,
                         Word::so, Word::empty, Word::would, Word::also)) {
        subject_ = token;
      } else if (is_any(token.word, Word::leave, Word::yields)) {
        reached_ = outcome_.word == Word::outcome_adjective;
      }
    }
    // In "the opponent's position is lost", the owner counts.
    const Word owner = word_at(before_, before_.size() - 1);
    if (subject_ && subject_->word == Word::position && owner == Word::opponent)
      subject_ = before_.back();
  }

  // "... for the second player", "the winner is ...", and "a winning move does not exist".
  bool read_complement() {
    names_move_ = outcome_.word == Word::outcome_adjective &&
                  is_any(word_at(after_, 0), Word::move, Word::choices);
    const bool role = outcome_.word == Word::outcome_role;
    bool adjoins = true;
    bool expects_player = role;
    for (const Token& token : after_) {
      if (is_negation(token)) {
        if (!denies_from_behind(token, adjoins)) return false;
        ++negations_;
        denies_any_ = true;
      } else if (is_any(token.word, Word::mover, Word::opponent)) {
        if (expects_player && !adjoins) return false;
        if (expects_player) beneficiary_ = token;
        expects_player = adjoins = false;
      } else if (token.word == Word::for_whom ||
                 (token.word == Word::to && adjoins && after_.back().word == Word::opponent)) {
        expects_player = true;
      } else if (!is_any(token.word, Word::link, Word::article, Word::position, Word::move,
                         Word::it, Word::colon, Word::answer, Word::mark)) {
        // A win for somebody who is not known.
        if (expects_player && adjoins && !role) return false;
        adjoins = false;
      }
    }
    return !role || beneficiary_ ||
           (subject_ && is_any(subject_->word, Word::mover, Word::opponent));
  }

  // As in "a winning move does not exist", and "Win: no".
  [[nodiscard]] bool denies_from_behind(const Token& negation, bool adjoins) const {
    if (names_move_ && adjoins && after_.back().word == Word::link) return true;
    return &negation == &after_.back() && negation.word != Word::negation;
  }

  [[nodiscard]] bool is_no_move() const {
    return negations_ == 0 && subject_ && subject_->word == Word::move &&
           before_.back().word == Word::no && outcome_.value == static_cast<Pile>(Verdict::win);
  }

  [[nodiscard]] bool is_this_position(const Token& token) const {
    return board_.is_position(token.word == Word::list ? sentence_.list(token)
                                                       : std::span(&token.value, 1));
  }

  // As in "My prediction: win".
  [[nodiscard]] bool is_label() const {
    return subject_ && labelled_ &&
           is_any(subject_->word, Word::plain, Word::superlative, Word::letter);
  }

  About about(bool wins) {
    if (is_label()) subject_.reset();
    const Word subject = subject_ ? subject_->word : Word::link;
    // "For you to win, ..." says what it would take.
    const bool wished = infinitive_ && WordSet(before_).has(Word::for_whom);
    // In "mirror your opponent to win", that player is an object.
    const bool is_object =
        infinitive_ && WordSet(before_).has(Word::later) && subject == Word::opponent;
    if (is_object && wins) return purpose;
    if (is_any(subject, Word::mover, Word::opponent)) return wished ? nothing : player;
    if (reached_ && !names_move_ && is_any(subject, Word::named_pile, Word::both, Word::stones))
      return position;
    const bool of_all_moves = denies_any_ || is_any(subject, Word::there, Word::any_move) ||
                              (subject == Word::move && negations_ == 1 && !before_.empty() &&
                               before_.back().word == Word::no);
    if (of_all_moves && is_any(subject, Word::link, Word::there, Word::any_move, Word::move))
      return position;
    if (names_move_ || infinitive_ || subject == Word::for_whom)
      return wins ? purpose : names_move_ ? move : unclear;
    return about_thing(subject);
  }

  [[nodiscard]] About about_thing(Word subject) const {
    if (is_any(subject, Word::move, Word::named_pile, Word::both, Word::stones)) return move;
    if (subject == Word::it) return outcome_.word == Word::outcome_verb ? move : position;
    if (subject == Word::position) return position;
    if (is_any(subject, Word::number, Word::list))
      return is_this_position(*subject_) ? position : nothing;
    return subject_ ? unclear : unstated;
  }

  Words before_;
  Token outcome_;
  Words after_;
  const Sentence& sentence_;
  const Board& board_;
  std::optional<Token> subject_;
  std::optional<Token> beneficiary_;
  int negations_ = 0;
  bool denies_any_ = false;  // "no winning move", and not "not a winning move"
  bool infinitive_ = false;
  bool labelled_ = false;
  bool reached_ = false;  // as in "to reach a losing position"
  bool names_move_ = false;
};

}  // namespace

VerdictPhrase read_verdict_phrase(Words clause, const Sentence& sentence, const Board& board) {
  const auto at =
      static_cast<std::size_t>(std::ranges::find_if(clause, is_outcome) - clause.begin());
  if (at == clause.size() || WordSet(clause).has(Word::other_move)) return {};
  const WordSet before(clause.first(at));
  // "I win by the rules" is no rule.
  const bool is_claim = at > 0 && at <= 3 && is_any(clause[0].word, Word::mover, Word::opponent) &&
                        static_cast<Person>(clause[0].value) == Person::first;
  if (before.has(Word::anybody, Word::rule) || (WordSet(clause).has(Word::rule) && !is_claim))
    return {};
  VerdictPhrase phrase = VerdictPhraseReader(clause, at, sentence, board).read();
  // "An odd number loses for the mover" is a rule, and "I would win" needs something that is not
  // so.
  if (phrase.about == VerdictPhrase::About::player) {
    if (before.has(Word::arithmetic) && !before.has(Word::mover, Word::opponent)) return {};
    if (before.has(Word::would)) phrase.about = VerdictPhrase::About::unclear;
  }
  return phrase;
}

}  // namespace nimsum::english
