#pragma once

#include <optional>

#include "io/answers/english/grammar.h"

namespace nimsum::english {

// What a heading, or a line that ends in a colon, makes of the lines below it.
enum class Lead : std::uint8_t {
  nothing,
  answer,
  choices,  // moves that all win
  trials,   // working
  asides,   // moves that are wrong, or come later
};

// The position that the words speak of.
enum class Turn : std::uint8_t {
  current,
  uncertain,  // an earlier sentence went on to another position, and this one may have come back
  later,
  other,  // "with 4 left"
};

// How far the reply has got with its move.
enum class Progress : std::uint8_t { none, floated, chosen };

// Follows who and what a reply is talking about, clause by clause. It knows no statements.
class Scene {
 public:
  explicit Scene(Lead lead = Lead::nothing) : lead_(lead) {}

  // It also replaces "they" by a player, where that is the first one.
  void begin_sentence(Sentence& sentence, Progress progress);
  void enter(const Clause& clause, const MovePhrase& phrase, const Sentence& sentence,
             const Board& board, Progress progress);
  // `stated` tells whether it had a move or a verdict.
  void end_sentence(const Sentence& sentence, const Clause& last, bool stated, Progress progress);

  [[nodiscard]] Turn turn() const { return turn_; }
  [[nodiscard]] Lead lead() const { return lead_; }

  // The classes of the sentence's words and joints, up to the end of this clause.
  [[nodiscard]] WordSet seen() const { return seen_; }
  [[nodiscard]] bool is_answer() const { return lead_ == Lead::answer || seen_.has(kAnswers); }
  // Whether the words tell of goals and strategy, and so claim nothing.
  [[nodiscard]] bool is_general() const { return general_; }
  // Who acts in this clause. Unknown where nobody is named, as in an order.
  [[nodiscard]] const Token& subject() const { return subject_; }
  [[nodiscard]] bool alice_is_first() const { return alice_is_first_; }
  // Whether "I" play, so that "you" are the opponent.
  [[nodiscard]] bool speaker_plays() const { return speaker_plays_; }
  [[nodiscard]] Token side_of(const Token& player) const;
  // The pile that "it" stands for.
  [[nodiscard]] std::optional<Pile> topic() const { return topic_; }

 private:
  void follow_subject(const Clause& clause, bool moves);
  void follow_topic(const Clause& clause);

  Lead lead_ = Lead::nothing;
  bool lead_is_new_ = true;  // it reaches over this sentence, whatever that is
  Turn turn_ = Turn::current;
  WordSet seen_;
  bool general_ = false;
  Token subject_;
  Token they_{Word::opponent};
  bool alice_is_first_ = false;
  bool speaker_plays_ = false;
  std::optional<Pile> topic_;
  bool topic_is_new_ = false;  // this sentence named it
};

}  // namespace nimsum::english
