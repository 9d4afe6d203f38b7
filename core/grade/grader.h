#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/grade/move_reader.h"

namespace nimsum {

// An answer gets the first of these that applies.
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

inline constexpr std::array<std::string_view, 9> kGradeNames{
    "missing",     "unreadable",  "wrong_verdict", "no_move", "illegal_move",
    "losing_move", "wrong_value", "already_lost",  "correct"};

inline std::string_view name_of(Grade grade) {
  return kGradeNames[static_cast<std::size_t>(grade)];
}
// Whether the answer has no fault. Those are the grades that pass by default.
constexpr bool is_faultless(Grade grade) { return grade >= Grade::already_lost; }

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

  // `verdict` and `first` are the solver's.
  Grade grade(const Game& game, const Position& position, Verdict verdict, Move first,
              const Claim& claim);
  // Why the last answer failed. It repeats no bytes of the answer.
  [[nodiscard]] const std::string& reason() const { return reason_; }

  // Whether the claim is the verdict and the first move in full, and nothing else. That is correct,
  // and takes no look at the piles.
  [[nodiscard]] bool repeats_solver(Verdict verdict, Move first, const Claim& claim) const;

 private:
  Grade fail(Grade grade, std::string reason);
  [[nodiscard]] bool lacks_move(const Claim& claim) const;
  Grade grade_move(const Claim& claim);
  Grade grade_played_move(const StatedMove& stated);
  bool fits_a_later_move(const StatedMove& stated);
  Grade grade_values(const Claim& claim);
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
