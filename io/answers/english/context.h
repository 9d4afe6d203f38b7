#pragma once

#include "io/answers/english/conclusion.h"
#include "io/answers/english/grammar.h"

namespace nimsum::english {

// What the last clause with a move in it was about.
enum class Focus : std::uint8_t { nothing, own_move, aside };

// The position that the words speak of.
enum class Scene : std::uint8_t { this_turn, other_position, later_turn };

// What a heading, or a line that ends in a colon, makes of the lines below it.
enum class Lead : std::uint8_t {
  nothing,
  answer,
  choices,    // moves that all win
  trials,     // working
  asides,     // moves that are wrong, or come later
  unvouched,  // it has words that are not known
};

// The pile that "it" stands for.
class Topic {
 public:
  void name(Pile pile) {
    if (count_ == 0 || pile != pile_) ++count_;
    pile_ = pile;
  }
  void blur() { count_ = 2; }
  [[nodiscard]] std::optional<Pile> pile_or(std::optional<Pile> earlier) const {
    return count_ == 0 ? earlier : count_ == 1 ? std::optional(pile_) : std::nullopt;
  }

 private:
  std::size_t count_ = 0;
  Pile pile_ = 0;
};

// What is known of the sentence that is being read.
struct Now {
  WordSet seen;                  // up to the end of this clause
  std::optional<Token> subject;  // the player who was named last
  Topic topic;
  const Clause* moved_in = nullptr;  // the first clause with a move that the reply makes
  Focus focus = Focus::nothing;
  Scene scene = Scene::this_turn;
  Lead lead = Lead::nothing;
};

// What earlier sentences leave to it.
struct Earlier {
  std::size_t sentences = 0;
  Line line = Line::prose;
  std::optional<Pile> topic;
  Focus focus = Focus::nothing;
  Scene scene = Scene::this_turn;
  std::optional<Person> mover;  // who made the move
  Token they{Word::opponent};   // whom a pronoun stands for
  bool alice_is_first = false;
  std::size_t last_statement = 0;  // the number of its sentence
};

// A reply as far as it has been read.
struct Context {
  const AnswerStyle& style;
  Board board;
  Sentence sentence;
  std::vector<Clause> clauses;
  Conclusion said;
  Standing<PlainMove> move_before;  // as it stood before this sentence
  Earlier earlier;
  Now now;

  [[nodiscard]] bool has_moved() const { return now.moved_in != nullptr; }
  [[nodiscard]] bool is_answer() const {
    return now.lead == Lead::answer || now.seen.has(Word::answer, Word::mark);
  }
  [[nodiscard]] bool is_by_opponent() const {
    if (!now.subject) return false;
    // Once "I" have moved, "you" are the opponent.
    const bool answers_me = earlier.mover == Person::first && now.subject->word == Word::mover &&
                            static_cast<Person>(now.subject->value) == Person::second &&
                            said.move && !said.move.doubted();
    return now.subject->word == Word::opponent ||
           (answers_me && !now.seen.has(Word::answer, Word::mark));
  }
};

}  // namespace nimsum::english
