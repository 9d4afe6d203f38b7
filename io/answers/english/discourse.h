#pragma once

#include <optional>

#include "io/answers/english/grammar.h"

namespace nimsum::english {

// The kind of text that a heading, or a line that ends in a colon, introduces.
enum class Section : std::uint8_t {
  nothing,
  answer,
  choices,       // moves that all win
  scratch_work,  // calculations and trial moves
  asides,        // text to ignore, such as wrong moves or later moves
};

// Which position the reply is talking about.
enum class Turn : std::uint8_t {
  current,
  uncertain,     // an earlier sentence discussed another position, and this one may still do so
  later,         // a later turn of this game
  hypothetical,  // some other position, as in "with 4 left"
};

// How far the reply has committed to a move.
enum class Progress : std::uint8_t { none, tentative, chosen };

// Tracks the context of each clause: who acts, in which turn, on which pile and under which
// heading. It does not store the moves and verdicts that the reply states.
class Discourse {
 public:
  explicit Discourse(Section section = Section::nothing) : section_(section) {}

  // Until a move has been named, this also replaces "they", "he" and "she" in `sentence` with the
  // player that they refer to.
  void begin_sentence(Sentence& sentence, Progress progress);
  // Updates the context for the next clause of the sentence.
  void enter(const Clause& clause, const MovePhrase& phrase, const Sentence& sentence,
             const Board& board, Progress progress);
  // `stated` is whether the sentence stated a move or a verdict.
  void end_sentence(const Sentence& sentence, const Clause& last, bool stated, Progress progress);

  [[nodiscard]] Turn turn() const { return turn_; }
  [[nodiscard]] Section section() const { return section_; }

  // The classes of the sentence's words and connectives, up to the end of the current clause.
  [[nodiscard]] WordSet seen() const { return seen_; }
  [[nodiscard]] bool is_answer() const {
    return section_ == Section::answer || seen_.has(kAnswers);
  }
  // Whether the clause describes goals or general strategy, and so claims nothing.
  [[nodiscard]] bool is_general() const { return general_; }
  // Who acts in the current clause. It is Word::unknown if nobody is named, as in "take 2".
  [[nodiscard]] const Token& subject() const { return subject_; }
  [[nodiscard]] bool alice_is_first() const { return alice_is_first_; }
  // Whether the reply speaks as the player to move ("I take 2"), so that "you" means the opponent.
  [[nodiscard]] bool speaker_plays() const { return speaker_plays_; }
  // Returns the opponent if `player` is a "you" that means the opponent, and otherwise `player`.
  [[nodiscard]] Token resolve_you(const Token& player) const;
  // The index of the recently named pile that "it" would refer to, if there is one.
  [[nodiscard]] std::optional<Pile> topic_pile() const { return topic_pile_; }

 private:
  void follow_subject(const Clause& clause, bool moves);
  void follow_topic(const Clause& clause);

  Section section_ = Section::nothing;
  // The section has just begun, so it covers this sentence even outside a list.
  bool section_is_new_ = true;
  Turn turn_ = Turn::current;
  WordSet seen_;
  bool general_ = false;
  Token subject_;
  // The player that "they" currently refers to.
  Token they_{Word::opponent};
  bool alice_is_first_ = false;
  bool speaker_plays_ = false;
  std::optional<Pile> topic_pile_;
  bool topic_is_new_ = false;  // the current sentence named a pile
};

}  // namespace nimsum::english
