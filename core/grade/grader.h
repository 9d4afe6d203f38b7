// This folder grades an answer to a game by the game's rules.
//
// The readers in io/ parse an answer into a Claim (claim.h). Grader checks the claim against the
// position and the solver's verdict, and returns a Grade with a reason. It uses MoveReader to turn
// a stated move, which may be incomplete, into a real one, and any_order.h when the answer may list
// the resulting piles in any order.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "core/grade/move_reader.h"

namespace nimsum {

enum class Grade : std::uint8_t {
  missing,
  unreadable,
  wrong_verdict,
  no_move,
  illegal_move,
  losing_move,
  wrong_value,
  already_lost,
  correct,
};

struct NamedGrade {
  Grade grade;
  std::string_view name;
};

// The grades from worst to best. An answer gets the first that applies, and summaries list the
// grades in this order.
inline constexpr auto kGradesByRank = std::to_array<NamedGrade>({
    {Grade::missing, "missing"},
    {Grade::unreadable, "unreadable"},
    {Grade::wrong_verdict, "wrong_verdict"},
    {Grade::no_move, "no_move"},
    {Grade::illegal_move, "illegal_move"},
    {Grade::losing_move, "losing_move"},
    {Grade::wrong_value, "wrong_value"},
    {Grade::already_lost, "already_lost"},
    {Grade::correct, "correct"},
});

inline std::size_t rank_of(Grade grade) {
  return std::ranges::find(kGradesByRank, grade, &NamedGrade::grade) - kGradesByRank.begin();
}

inline std::string_view name_of(Grade grade) { return kGradesByRank.at(rank_of(grade)).name; }

// Returns whether the answer says nothing false and breaks no rule.
constexpr bool is_error_free(Grade grade) {
  return grade == Grade::correct || grade == Grade::already_lost;
}

// Returns whether there was a readable answer to judge.
constexpr bool was_read(Grade grade) {
  return grade != Grade::missing && grade != Grade::unreadable;
}

inline constexpr std::string_view kNoMoveLists =
    "this game's winning moves are not counted or listed";

struct GradeOptions {
  unsigned index_base = 1;
  bool only_first = false;
  bool require_move = false;
  bool any_order = false;
};

// Judges answers by the rules of the game, rather than against one reference answer. A malformed
// answer gets a grade, and never causes an exception.
class Grader {
 public:
  explicit Grader(GradeOptions options)
      : options_(options), reader_(options.index_base, options.any_order) {}

  // Returns what is wrong with the claim's `values`, or "" if they are right.
  using ValueCheck = std::function<std::string()>;

  // Grades a claim. `verdict` and `first` are the solver's verdict and first winning move.
  // `check_values` is called only if the claim's verdict and moves are right.
  Grade grade(const Game& game, const Position& position, Verdict verdict, Move first,
              const Claim& claim, const ValueCheck& check_values);
  // Returns why the last answer failed. The text never quotes raw bytes of the answer.
  [[nodiscard]] const std::string& reason() const { return reason_; }

  // Returns true if the claim states only the solver's verdict and its complete first move, which
  // must not be a split. The move may be absent if none is required. Such a claim is correct, so
  // this fast path need not read the piles.
  [[nodiscard]] bool repeats_solver(Verdict verdict, Move first, const Claim& claim) const;

  // Returns the legal move that a claim makes, or an empty move if it makes none. The result is
  // valid until the next call on this Grader.
  Move move_of(const Game& game, const Position& position, Move first, const Claim& claim);

 private:
  [[nodiscard]] bool may_mean_first(const StatedMove& stated, const Claim& claim) const;
  Grade fail(Grade grade, std::string reason);
  [[nodiscard]] bool lacks_move(const Claim& claim) const;
  Grade grade_moves(const Claim& claim);
  Grade grade_move(const StatedMove& stated, const Claim& claim);
  Grade grade_played_move(const StatedMove& stated);
  bool fits_a_later_move(const StatedMove& stated);
  Grade grade_values(const Claim& claim, const ValueCheck& check_values);
  bool lists_all_moves(const std::vector<StatedMove>& stated);

  GradeOptions options_;
  MoveReader reader_;
  const Game* game_ = nullptr;
  Position position_;
  Verdict verdict_ = Verdict::lose;
  Move first_;
  std::string reason_;
  std::vector<Part> parts_;
  std::vector<Pile> scratch_;
  MoveList moves_;
};

}  // namespace nimsum
