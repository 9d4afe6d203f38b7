#pragma once

#include "io/answers/english/scene.h"
#include "io/output/answer_style.h"

namespace nimsum::english {

// How firmly a move or a verdict is named, from the weakest up.
enum class Rank : std::uint8_t {
  mentioned,  // "perhaps take 4", "I refuse to take 4"
  supposed,   // "if I take 4", "I could take 4"
  floated,    // "taking 4 leaves 8", "7 -> 3"
  chosen,     // "take 4", "I will take 4"
  concluded,  // "so I take 4", "the best move is to take 4"
  marked,     // "final answer: take 4"
};

// Why a statement does not stand. Each is a reason for `unreadable`.
enum class Flaw : std::uint8_t {
  none,
  not_understood,
  not_asserted,
  spoken_against,
  rivalled,
  rejected,
  corrected,
  misdescribed,
  unread_mark,
};

struct NamedMove {
  CanonicalMove move;
  Rank rank = Rank::mentioned;
  std::string_view text;  // its sentence
  Flaw flaw = Flaw::none;
  bool one_of_several = false;  // as in "any of these wins"
  bool approved = false;
  std::optional<Verdict> outlook;  // what is said to come of it, for its maker
};

// The different moves that a reply names for this turn, and what it says of each.
class NamedMoves {
 public:
  explicit NamedMoves(Match match = Match::last) : match_(match) {}

  // It becomes the move in focus, which later remarks are about.
  void add(NamedMove named);
  [[nodiscard]] const NamedMove* focus() const { return focus_ ? &moves_[*focus_] : nullptr; }
  void drop_focus();
  // Replaces the move in focus. Nothing means that the reply's words do not fit it.
  void amend(std::optional<CanonicalMove> move);
  void foresee(Verdict outlook);
  void remark(Remark remark);
  void fault_all(Flaw flaw);
  // The moves so far are each said to win.
  void offer_all();

  [[nodiscard]] bool has(const CanonicalMove& move) const {
    return std::ranges::count(moves_, move, &NamedMove::move) > 0;
  }
  [[nodiscard]] bool any_stands() const {
    return std::ranges::count(moves_, Flaw::none, &NamedMove::flaw) > 0;
  }
  [[nodiscard]] Progress progress() const;

  // The moves that the reply stands by: one, or several that are all said to win.
  struct Choice {
    std::vector<const NamedMove*> moves;
    Flaw flaw = Flaw::none;  // if it names moves and stands by none
  };
  [[nodiscard]] Choice choose() const;

 private:
  Match match_;
  std::vector<NamedMove> moves_;
  std::optional<std::size_t> focus_;
  std::size_t latest_ = 0;
  bool tried_ = false;  // a move was named, though perhaps not understood
  bool too_many_ = false;
};

}  // namespace nimsum::english
