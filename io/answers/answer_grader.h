#pragma once

#include <optional>

#include "core/base/fast_path.h"
#include "core/grade/grader.h"
#include "io/answers/claim_source.h"
#include "io/batch/solution.h"

namespace nimsum {

// Throws GameError if answers to this game could not be graded as the options say.
void check_order(const Game& game, const GradeOptions& options);

// One answer, and how it did.
struct Graded {
  const Claim& claim;
  const Fields* fields;  // of its own record, if it has one
  Grade grade;
  std::string_view reason;  // empty if it has no fault
  Solution& solution;       // of the position that it answers
  std::size_t index;        // in that solution
  std::uint64_t turn;       // from 1, in a transcript

  [[nodiscard]] std::uint64_t player() const { return 2 - turn % 2; }
};

// One thread's way from games to the grades of their answers.
class AnswerGrader {
 public:
  // All three references outlive this. `file` holds the games.
  AnswerGrader(ClaimSource& source, const AnswerStyle& style, GradeOptions options,
               const std::string& file)
      : source_(source), style_(style), options_(options), file_(file), grader_(options) {}

  // Solves the games that are graded next. The slice lasts as long. Throws GameError.
  void solve(const Slice& slice);

  // The game's verdict, if a quick look shows that its only answer is correct for stating just
  // that.
  [[nodiscard]] std::optional<Verdict> verdict_stated_alone(std::size_t i) const {
    const Verdict verdict = solution_.verdict(i);
    const bool correct = !style_.turns && !options_.require_move &&
                         source_.states_only(solution_.slice().first + i, verdict);
    return count_use(FastPath::known_verdict, correct) ? std::optional(verdict) : std::nullopt;
  }

  // Calls `visit(graded)` for each answer to a game of the slice. May throw GameError.
  template <class Visit>
  void grade(std::size_t i, Visit visit) {
    const Slice& slice = solution_.slice();
    const std::size_t game = slice.first + i;
    Question question = question_for(slice.batch, slice.segment, game - slice.segment.first, file_);
    claim_.clear();
    source_.read(slice.batch, game, question, claim_);
    Solution* solution = &solution_;
    for (std::uint64_t turn = 1, index = i;; ++turn) {
      const Grade grade = grade_claim(*solution, index);
      visit(Graded{claim_, source_.fields(), grade,
                   is_faultless(grade) ? std::string_view() : grader_.reason(), *solution, index,
                   turn});
      if (style_.turns) {
        if (!play_turn(*solution, index, i, question)) return;
        solution = &later_solution_;
        index = 0;
      }
      claim_.clear();
      if (!source_.read_next(question, claim_)) return;
    }
  }

  // The legal move that the answer now being visited makes, or none.
  Move move_of(Solution& solution, std::size_t i) {
    return grader_.move_of(solution.slice().game(), solution.position(i), solution.move(i), claim_);
  }

 private:
  Grade grade_claim(Solution& solution, std::size_t i);
  std::string why_values_wrong(Solution& solution, std::size_t i);
  // Makes the claim's move in game `i`, and solves what it leaves. False if it has none.
  bool play_turn(Solution& solution, std::size_t index, std::size_t i, Question& question);

  ClaimSource& source_;
  const AnswerStyle& style_;
  GradeOptions options_;
  const std::string& file_;
  Grader grader_;
  Solution solution_;
  Claim claim_;
  OwnedPosition after_;
  Batch later_batch_;
  std::optional<Slice> later_slice_;
  Solution later_solution_;
};

}  // namespace nimsum
