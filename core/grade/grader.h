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

// From the worst to the best. An answer gets the first that applies, and summaries list them so.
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

// Whether the answer says nothing false, and breaks no rule.
constexpr bool is_faultless(Grade grade) {
  return grade == Grade::correct || grade == Grade::already_lost;
}

// Whether there was an answer to judge at all.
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

// Judges answers by the rules, and not against one reference answer. No answer makes it throw.
class Grader {
 public:
  explicit Grader(GradeOptions options)
      : options_(options), reader_(options.index_base, options.any_order) {}

  // Tells what is wrong with the claim's `values`, if anything.
  using ValueCheck = std::function<std::string()>;

  // `verdict` and `first` are the solver's. The values are checked only if all before them is
  // right.
  Grade grade(const Game& game, const Position& position, Verdict verdict, Move first,
              const Claim& claim, const ValueCheck& check_values);
  // Why the last answer failed. It repeats no bytes of the answer.
  [[nodiscard]] const std::string& reason() const { return reason_; }

  // Whether the claim is the verdict, with the first move in full or with no move where none is
  // required, and nothing else. That is correct, and takes no look at the piles.
  [[nodiscard]] bool repeats_solver(Verdict verdict, Move first, const Claim& claim) const;

  // The legal move that a claim makes, or none. It lasts until the next call of anything.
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
