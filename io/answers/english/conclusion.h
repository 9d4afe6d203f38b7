#pragma once

#include <optional>
#include <vector>

#include "io/answers/english/board.h"
#include "io/spelling/answer_style.h"

namespace nimsum::english {

// How firmly a statement is made, from the weakest up. The highest rank decides.
enum class Rank : std::uint8_t {
  unvouched,  // under a word that is not known: "I refuse to take 4"
  shown,      // "7 -> 3", which may be part of the working
  asserted,   // "take 4"
  concluded,  // "the winning move is to take 4"
  answer,     // "final answer: take 4"
};

template <class T>
struct Statement {
  T value;
  Rank rank = Rank::asserted;
  std::size_t sentence = 0;  // its number
  std::string_view text;
  bool said_to_win = false;  // as one of several moves
};

enum class Footing : std::uint8_t {
  firm,
  unread,     // something of its kind was said, and not understood
  doubted,    // a correction or a hedge came after it
  contested,  // so did something that may say otherwise
};

// The moves, or the verdicts, that a reply stands by so far. They differ, and the latest is last.
template <class T>
struct Standing {
  std::vector<Statement<T>> statements;
  Footing footing = Footing::firm;

  explicit operator bool() const { return !statements.empty(); }
  [[nodiscard]] const T& value() const { return statements.back().value; }
  [[nodiscard]] Rank rank() const { return statements.back().rank; }
  [[nodiscard]] bool doubted() const { return footing == Footing::doubted; }

  void doubt() {
    if (*this) footing = Footing::doubted;
  }
  void contest() {
    if (*this && !doubted()) footing = Footing::contested;
  }
  void miss() {
    if (!*this) footing = Footing::unread;
  }

  void add(Statement<T> stated, Match match);
};

// What the statements of a reply add up to.
struct Conclusion {
  Standing<PlainMove> move;
  Standing<Verdict> verdict;
  std::optional<Verdict> implied;  // by the way that its move is spoken of

  void doubt() {
    move.doubt();
    verdict.doubt();
  }
  // For a new mark, so that the last one decides.
  void outrank_earlier() {
    for (Statement<PlainMove>& each : move.statements)
      each.rank = std::min(each.rank, Rank::concluded);
    for (Statement<Verdict>& each : verdict.statements)
      each.rank = std::min(each.rank, Rank::concluded);
  }
  // The verdict alone, if it is a clear one.
  [[nodiscard]] std::optional<Verdict> clear_verdict() const;
  // Fills in the claim, or says why that cannot be done for sure.
  void settle(const Board& board, Match match, Claim& claim);
};

}  // namespace nimsum::english
