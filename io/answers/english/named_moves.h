#pragma once

#include "io/answers/english/discourse.h"
#include "io/output/answer_style.h"

namespace nimsum::english {

// How firmly a move or a verdict is stated, from weakest to strongest.
enum class Rank : std::uint8_t {
  mentioned,  // "perhaps take 4", "I refuse to take 4"
  supposed,   // "if I take 4", "I could take 4"
  tentative,  // "taking 4 leaves 8", "7 -> 3"
  chosen,     // "take 4", "I will take 4"
  concluded,  // "so I take 4", "the best move is to take 4"
  marked,     // "final answer: take 4"
};

// Why a statement does not count. Each flaw has its own message for an unreadable reply.
enum class Flaw : std::uint8_t {
  none,
  not_understood,
  not_asserted,
  spoken_against,
  conflicting,
  rejected,
  corrected,
  misdescribed,
  unread_mark,
};

struct NamedMove {
  CanonicalMove move;
  Rank rank = Rank::mentioned;
  std::string_view text;  // the sentence that names the move
  Flaw flaw = Flaw::none;
  bool one_of_several = false;  // as in "any of these wins"
  bool approved = false;
  std::optional<Verdict> predicted_outcome;  // for the player who makes the move
};

// The distinct moves that a reply names for the current turn, and what it says about each.
class NamedMoves {
 public:
  explicit NamedMoves(Match match = Match::last) : match_(match) {}

  // Records a move and makes it the focus: the move that later remarks refer to.
  void add(NamedMove named);
  [[nodiscard]] const NamedMove* focus() const { return focus_ ? &moves_[*focus_] : nullptr; }
  void drop_focus();
  // Replaces the move in focus. Passing nullopt flags that move as misdescribed instead.
  void amend(std::optional<CanonicalMove> move);
  // Records the outcome predicted for the move in focus, or else for the first chosen move.
  void predict_outcome(Verdict predicted_outcome);
  void remark(Remark remark);
  void invalidate_all(Flaw flaw);
  // Flags every valid move so far as one of several that are all said to win.
  void flag_all_as_winning();

  [[nodiscard]] bool has(const CanonicalMove& move) const {
    return std::ranges::count(moves_, move, &NamedMove::move) > 0;
  }
  [[nodiscard]] bool any_stands() const {
    return std::ranges::count(moves_, Flaw::none, &NamedMove::flaw) > 0;
  }
  [[nodiscard]] Progress progress() const;

  // The moves that the reply commits to: one, or several that are all said to win.
  struct Choice {
    std::vector<const NamedMove*> moves;
    Flaw flaw = Flaw::none;  // set if the reply names moves but commits to none
  };
  [[nodiscard]] Choice choose() const;

 private:
  Match match_;
  std::vector<NamedMove> moves_;
  std::optional<std::size_t> focus_;
  std::size_t latest_ = 0;
  bool tried_ = false;  // a move was named, even if it was not understood
  bool too_many_ = false;
};

}  // namespace nimsum::english
