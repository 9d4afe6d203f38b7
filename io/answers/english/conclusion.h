#pragma once

#include <optional>
#include <string_view>

#include "io/answers/english/board.h"
#include "io/spelling/answer_style.h"

namespace nimsum::english {

// How much weight the wording gives a statement.
enum class Weight : std::uint8_t {
  shown,     // "7 -> 3", which may be part of the working
  asserted,  // "take 4"
  answer,    // "final answer: take 4"
};

// The move, or the verdict, that a reply stands by so far.
template <class T>
struct Standing {
  std::optional<T> value;
  Weight weight = Weight::shown;
  std::string_view sentence;
  bool doubted = false;    // a correction or a hedge came after it
  bool contested = false;  // another was stated too, and neither was taken back

  [[nodiscard]] bool in_trouble() const { return value && (doubted || contested); }

  void state(const T& stated, Weight how, std::string_view where, Match match) {
    const bool differs = value && *value != stated;
    if (differs && (match == Match::first || (how == Weight::shown && weight > how && !doubted)))
      return;
    const bool overrules = doubted || how > weight;
    if (differs && (!overrules || (match == Match::only && weight != Weight::shown))) {
      contested = true;
    } else if (overrules && match != Match::only) {
      contested = false;
    }
    weight = differs || !value ? how : std::max(weight, how);
    value = stated;
    sentence = where;
    doubted = false;
  }
};

// What the statements of a reply add up to.
struct Conclusion {
  Standing<PlainMove> move;
  Standing<Verdict> verdict;
  bool implies_win = false;  // its move, if it has one, is said to be a winning one
  bool unread_move = false;  // there may be a move that was not understood
  bool unread_verdict = false;
  bool verdict_is_last = false;  // no move was stated after it

  // Fills in the claim, or says why that cannot be done for sure.
  void settle(const Board& board, Claim& claim);
};

}  // namespace nimsum::english
