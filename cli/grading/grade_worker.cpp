#include "cli/grading/grade_worker.h"

#include "cli/grading/claim_source.h"
#include "cli/grading/labels.h"
#include "cli/grading/report.h"
#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "io/answers/answer_index.h"
#include "io/base/error.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

std::unique_ptr<ClaimSource> source_for(const GradeSetup& setup) {
  if (setup.answers == nullptr) return from_own_records(setup.plan, setup.answer);
  return setup.plan.join ? joined_by_id(*setup.answers)
                         : paired_in_order(*setup.answers, setup.plan, setup.path);
}

class GradeWorker final : public Worker {
 public:
  explicit GradeWorker(const GradeSetup& setup)
      : setup_(setup),
        plan_(setup.plan),
        source_(source_for(setup)),
        grader_(plan_.options),
        rows_(plan_, setup.path),
        labeller_(plan_, setup.path) {
    if (!plan_.by.empty()) summary_.by.emplace();
  }

  bool join(const Batch& batch) override { return source_->start(batch); }

  std::size_t process(const Slice& slice) override {
    if (!setup_.has_fields) check_needs_no_fields();
    plan_.answers.style.check(slice.game());
    check_order(slice.game(), plan_.options);
    solution_.solve(slice, true);
    return write_some(source_->ready(slice), report_, [&](std::size_t i) { grade_game(slice, i); });
  }

  void skip(const Batch& batch, std::size_t game, std::string_view cause) override {
    source_->skip(batch, game);
    if (plan_.report) rows_.append_error(batch, game, cause, report_);
  }

  [[nodiscard]] bool full() const override {
    return report_.size() >= kEnoughOutput || source_->about_to_wait();
  }

  void commit() override {
    source_->confirm();
    if (plan_.report) setup_.report->write(view(report_));
    report_.clear();
    setup_.grades.summary.absorb(summary_);
    std::vector<FailedAnswer>& kept = setup_.grades.first_failures;
    for (FailedAnswer& failure : failures_) {
      if (kept.size() < kFailuresKept) kept.push_back(std::move(failure));
    }
    failures_.clear();
    if (labeller_.saw_one_field()) setup_.grades.by_one_field = true;
    labeller_.strike_off(setup_.grades.unseen_fields);
  }

 private:
  struct Mark {
    Grade grade;
    Tally* group;
  };

  // Asked only once there is a game, since an empty input has no format to speak of.
  void check_needs_no_fields() const {
    const std::string name = shown_path(setup_.path);
    if (setup_.answers == nullptr)
      throw Error(name + ": this format holds no answers; give --answers PATH");
    if (plan_.join) throw Error(name + ": this format has no ids to --join by");
    if (!std::ranges::all_of(plan_.by, is_derived_label))
      throw Error(name + ": this format has no fields; --by takes file, game or pile-count");
  }

  // A game that throws GameError is tried again, so nothing is counted until nothing can throw.
  void grade_game(const Slice& slice, std::size_t i) {
    const std::size_t game = slice.first + i;
    const Question question =
        question_for(slice.batch, slice.segment, game - slice.segment.first, setup_.path);
    marks_.clear();
    new_failures_.clear();
    claim_.clear();
    source_->read(slice.batch, game, question, claim_);
    do {
      if (claim_.id && setup_.answers != nullptr) check_id(*claim_.id, slice.id(i));
      mark(grade_claim(slice, i), slice, i);
      claim_.clear();
    } while (source_->read_next(question, claim_));

    for (const auto& [grade, group] : marks_) {
      summary_.all.add(grade);
      if (group != nullptr) group->add(grade);
    }
    for (FailedAnswer& failure : new_failures_) failures_.push_back(std::move(failure));
  }

  Grade grade_claim(const Slice& slice, std::size_t i) {
    const Verdict verdict = solution_.verdict(i);
    const Move first = solution_.move(i);
    if (count_use(FastPath::solvers_answer, grader_.repeats_solver(verdict, first, claim_)))
      return Grade::correct;
    const Grade grade = grader_.grade(slice.game(), solution_.position(i), verdict, first, claim_);
    if (is_faultless(grade) || !source_->is_solvers_text(solution_, i, claim_)) return grade;
    // --require-move asks for more than the templates may write.
    return grade == Grade::no_move && plan_.options.require_move ? grade : Grade::correct;
  }

  void mark(Grade grade, const Slice& slice, std::size_t i) {
    const bool passes = plan_.passing.has(grade);
    std::string_view reason = passes ? "" : "--pass leaves this grade out";
    if (!is_faultless(grade)) reason = grader_.reason();
    const Fields* fields = source_->fields();
    if (plan_.report) rows_.append_row({claim_, fields, grade, reason}, solution_, i, report_);
    labeller_.watch(slice.batch, slice.first + i, fields);
    marks_.push_back(
        {grade, summary_.by ? &labeller_.group_of(slice, i, fields, *summary_.by) : nullptr});
    if (!passes && failures_.size() + new_failures_.size() < kFailuresKept) {
      new_failures_.push_back(
          {setup_.path, setup_.answers_path, slice.case_of(i), grade, std::string(reason)});
    }
  }

  // Answers that are out of step would all be graded against the wrong games.
  void check_id(const std::string& stated, std::string_view id) {
    if (id.empty() || plan_.join) return;
    const std::string_view real = json_text(id, scratch_);
    if (stated == real || (!plan_.contestant && comparable_id(stated) == comparable_id(real)))
      return;
    if (!plan_.contestant) {
      throw GameError(
          str::format("the game has the id {}, and its answer has {}; --join pairs them by id",
                      quote(real), quote(stated)));
    }
    claim_.misquoted = "id";
  }

  const GradeSetup& setup_;
  const GradePlan& plan_;
  std::unique_ptr<ClaimSource> source_;
  Grader grader_;
  ReportRows rows_;
  Labeller labeller_;
  Solution solution_;
  Claim claim_;
  std::vector<Mark> marks_;  // of the game that is being graded
  std::vector<FailedAnswer> new_failures_;
  Summary summary_;
  std::vector<FailedAnswer> failures_;
  Bytes report_;
  Bytes scratch_;
};

}  // namespace

std::unique_ptr<Worker> make_grade_worker(const GradeSetup& setup) {
  return std::make_unique<GradeWorker>(setup);
}

void check_order(const Game& game, const GradeOptions& options) {
  if (options.any_order && game.rules().order_matters) {
    throw GameError(
        str::format("--any-order does not suit {}, whose piles have an order", game.name()));
  }
}

}  // namespace nimsum
