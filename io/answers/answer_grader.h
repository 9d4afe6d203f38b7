#pragma once

#include "core/grade/grader.h"
#include "io/answers/claim_source.h"

namespace nimsum {

// Throws GameError if answers to this game could not be graded as the options say.
void check_order(const Game& game, const GradeOptions& options);

// One answer, and how it did.
struct Graded {
  const Claim& claim;
  const Fields* fields;  // of its own record, if it has one
  Grade grade;
  std::string_view reason;  // empty if it has no fault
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
  Solution& solution() { return solution_; }

  // Calls `visit(graded)` for each answer to a game of the slice. May throw GameError.
  template <class Visit>
  void grade(std::size_t i, Visit visit) {
    const Slice& slice = solution_.slice();
    const std::size_t game = slice.first + i;
    const Question question =
        question_for(slice.batch, slice.segment, game - slice.segment.first, file_);
    claim_.clear();
    source_.read(slice.batch, game, question, claim_);
    do {
      const Grade grade = grade_claim(i);
      visit(Graded{claim_, source_.fields(), grade,
                   is_faultless(grade) ? std::string_view() : grader_.reason()});
      claim_.clear();
    } while (source_.read_next(question, claim_));
  }

 private:
  Grade grade_claim(std::size_t i);
  std::string why_values_wrong(std::size_t i);

  ClaimSource& source_;
  const AnswerStyle& style_;
  GradeOptions options_;
  const std::string& file_;
  Grader grader_;
  Solution solution_;
  Claim claim_;
};

}  // namespace nimsum
