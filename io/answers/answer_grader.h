// This folder reads answers and grades them. Each answer is parsed into a Claim, which records what
// it states. A ClaimSource supplies the claims for each game: from the game's own record, or from a
// separate file (Answers), paired in order or by id. AnswerFile splits that file into answers, and
// AnswerParser parses them. AnswerGrader, declared here, solves the games and passes each claim to
// the Grader in core/grade. The subfolders replies/ and english/ extract claims from a model's
// free-form replies.
#pragma once

#include <optional>

#include "core/base/fast_path.h"
#include "core/grade/grader.h"
#include "io/answers/claim_source.h"
#include "io/batch/solution.h"

namespace nimsum {

// Throws GameError if the options allow piles in any order, but order matters in this game.
void check_order(const Game& game, const GradeOptions& options);

// One answer and its grade.
struct Graded {
  const Claim& claim;
  const Fields* fields;  // the fields of the answer's own record, or null if it has none
  Grade grade;
  std::string_view reason;  // why the answer failed; empty if it did not
  Solution& solution;       // holds the position that was answered
  std::size_t index;        // that position's index in `solution`
  std::uint64_t turn;       // the move's number in a transcript, counted from 1

  [[nodiscard]] std::uint64_t player() const { return 2 - turn % 2; }
};

// Solves games and grades their answers. Each thread has its own AnswerGrader.
class AnswerGrader {
 public:
  // `source`, `style` and `file` must outlive this object. `file` is the name of the games' input.
  AnswerGrader(ClaimSource& source, const AnswerStyle& style, GradeOptions options,
               const std::string& file)
      : source_(source), style_(style), options_(options), file_(file), grader_(options) {}

  // Solves the games to be graded next. `slice` must stay valid while they are graded. Throws
  // GameError.
  void solve(const Slice& slice);

  // A fast path. Returns the verdict of game `i` if its only answer is known to state that verdict
  // and nothing else, and is therefore correct. Otherwise returns nullopt, and the caller must use
  // `grade`.
  [[nodiscard]] std::optional<Verdict> verdict_stated_alone(std::size_t i) const {
    const Verdict verdict = solution_.verdict(i);
    const bool correct = !style_.turns && !options_.require_move &&
                         source_.states_only(solution_.slice().first + i, verdict);
    return count_use(FastPath::known_verdict, correct) ? std::optional(verdict) : std::nullopt;
  }

  // Grades each answer to game `i` of the slice, and calls `visit(graded)`. May throw GameError.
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
                   is_error_free(grade) ? std::string_view() : grader_.reason(), *solution, index,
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

  // Returns the legal move made by the answer that is being visited, or an empty move.
  Move move_of(Solution& solution, std::size_t i) {
    return grader_.move_of(solution.slice().game(), solution.position(i), solution.move(i), claim_);
  }

 private:
  Grade grade_claim(Solution& solution, std::size_t i);
  std::string why_values_wrong(Solution& solution, std::size_t i);
  // Plays the claim's move on position `index` of `solution`, solves the new position, and points
  // `question` at it. `i` is the original game's index in the slice. Returns false if the claim has
  // no legal move.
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
