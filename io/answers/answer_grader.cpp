#include "io/answers/answer_grader.h"

#include <algorithm>

#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/base/hints.h"
#include "io/output/move_advice.h"

namespace nimsum {

void check_order(const Game& game, const GradeOptions& options) {
  if (options.any_order && game.rules().order_matters) {
    throw GameError(str::format("{} does not suit {}, whose piles have an order",
                                hint::kAnyOrderFlag, game.name()));
  }
}

void AnswerGrader::solve(const Slice& slice) {
  style_.style.check(slice.game());
  check_order(slice.game(), options_);
  if (!slice.game().capabilities().by_formula || options_.only_first || options_.require_move)
    return solution_.solve(slice, true);
  // A formula can give verdicts for positions that are too large to search for a move. A stated
  // move can be graded without the first winning move, so search only if the style shows that move.
  with_move_advice(style_.style, [&] { solution_.solve(slice, style_.style.needs_first_move()); });
}

bool AnswerGrader::play_turn(Solution& solution, std::size_t index, std::size_t i,
                             Question& question) {
  const Move move = move_of(solution, index);
  if (move.empty()) return false;
  question.game->advance(solution.position(index), move, after_);
  GamePointer game = question.game->rule_after(move);
  if (!game) game = solution.slice().segment.game;
  // Put the new position in a one-game slice that keeps only the original game's number and id.
  const Slice& start = solution_.slice();
  const Position position = after_.position();
  later_batch_.clear();
  later_batch_.first_case = start.case_of(i);
  later_batch_.ids.set(0, start.id(i));
  Extras extras;
  if (position.limit != 0) extras.limit = position.limit;
  if (start.run.sets != nullptr) extras.set = position.set;
  later_batch_.store(game, position.piles, extras, 0);
  const Segment& segment = later_batch_.segments()[0];
  const Slice& later = later_slice_.emplace(Slice{later_batch_, segment, 0, segment.run});
  later_solution_.solve(later, true);
  question.game = &later.game();
  question.run = &later.run;
  question.index = 0;
  return true;
}

Grade AnswerGrader::grade_claim(Solution& solution, std::size_t i) {
  const Verdict verdict = solution.verdict(i);
  const Move first = solution.move(i);
  if (count_use(FastPath::solvers_answer, grader_.repeats_solver(verdict, first, claim_)))
    return Grade::correct;
  // Capturing one pair keeps the closure small enough that std::function does not allocate.
  const std::pair<Solution&, std::size_t> game{solution, i};
  const Grade grade =
      grader_.grade(solution.slice().game(), solution.position(i), verdict, first, claim_,
                    [this, &game] { return why_values_wrong(game.first, game.second); });
  if (is_error_free(grade) || !source_.is_solvers_text(solution, i, claim_)) return grade;
  // The answer is what `solve` writes, so it is correct, unless a move is required and the
  // templates omit it.
  return grade == Grade::no_move && options_.require_move ? grade : Grade::correct;
}

std::string AnswerGrader::why_values_wrong(Solution& solution, std::size_t i) {
  for (const Column& column : columns()) {
    const auto stated = std::ranges::find(claim_.values, column.name, &StatedValue::name);
    if (stated == claim_.values.end()) continue;
    if (!column.is_offered_by(solution.slice().game())) {
      return column.needs == Needs::move_lists ? std::string(kNoMoveLists)
                                               : str::format("this game has no {}", column.noun);
    }
    Cell cell;
    try {
      cell = column.value(solution, i, file_, options_.index_base);
    } catch (const LimitError&) {
      // An answer may volunteer a Grundy value that exceeds the search limit. That fails the
      // answer, and must not abort the command.
      if (column.needs != Needs::grundy) throw;
      return str::format("this game has no {} within the search limit", column.noun);
    }
    const Uint128* real = std::get_if<Uint128>(&cell);
    if (real == nullptr) return str::format("this game has no {}", column.noun);
    if (static_cast<Uint128>(stated->number) != *real)
      return str::format("the {} is {}", column.noun, *real);
  }
  return {};
}

}  // namespace nimsum
