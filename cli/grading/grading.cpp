#include "cli/grading/grading.h"

#include "cli/grading/grade_worker.h"
#include "cli/grading/labels.h"
#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// The state that is shared by the stages of all inputs.
struct GradingRun {
  const GradePlan& plan;
  const Job& job;
  Grades grades;
  std::shared_ptr<Answers> common_answers;
  std::unique_ptr<Sink> report;

  [[nodiscard]] std::shared_ptr<Answers> open_answers(const std::string& path) const {
    try {
      return std::make_shared<Answers>(
          shown_path(path), job.files.open(path), plan.answers,
          ReadOptions{.requested = {plan.answer_fields}, .tuning = job.read.tuning},
          plan.join ? Pairing::by_id : Pairing::in_order);
    } catch (const Error& error) {
      throw Error(str::format("{}: {}", shown_path(path), error.what()));
    }
  }

  void count_extra(Answers& answers, const std::string& input, const std::string& path) {
    const std::uint64_t extra = answers.count_rest();
    grades.summary.all.extra += extra;
    if (extra == 0 || grades.first_failures.size() >= kFailuresKept) return;
    grades.first_failures.push_back(
        {input, path, 0, std::nullopt,
         plan.answers.author == Author::contestant
             ? "the output goes on after the last answer"
             : counted(extra, "answer") +
                   (plan.join ? " with the id of no game; " + answers.index()->first_left_over()
                              : " left over after the last game")});
  }

  void finish_report() {
    if (const auto done = std::move(report)) done->finish();
  }
};

class GradeStage final : public Stage {
 public:
  GradeStage(GradingRun& run, const InputFile& input)
      : run_(run),
        plan_(run.plan),
        setup_{plan_,
               input.path,
               input.content == FormatContent::fields,
               run.job.read.requested.fields.first(Field::answer),
               {},
               nullptr,
               summary_,
               run.grades,
               run.report} {
    if (!plan_.answer_paths) return;
    setup_.answers_path = plan_.answer_paths->path_for(input.path);
    answers_ = run.common_answers ? run.common_answers : run.open_answers(setup_.answers_path);
    setup_.answers = answers_.get();
  }

  std::unique_ptr<Worker> make_worker() override { return make_grade_worker(setup_); }

  void begin() override {
    if (plan_.report && !run_.report)
      run_.report = plan_.report->open_rows(plan_.report_columns, setup_.path);
  }

  void cancel() override {
    if (answers_) answers_->cancel();
  }

  void end() override {
    if (summary_.by) summary_.by = resolve_groups(*std::move(summary_.by));
    run_.grades.summary.merge(summary_);
    if (answers_ && !run_.common_answers)
      run_.count_extra(*answers_, setup_.path, setup_.answers_path);
    if (plan_.report && plan_.report->per_input()) run_.finish_report();
  }

 private:
  GradingRun& run_;
  const GradePlan& plan_;
  std::shared_ptr<Answers> answers_;
  Summary summary_;
  GradeSetup setup_;
};

}  // namespace

std::string FailedAnswer::described() const {
  return grade ? str::format("case {}: {}: {}", case_number, name_of(*grade), reason) : reason;
}

Grades run_grading(const Job& job, const GradePlan& plan, Console& console) {
  GradingRun run{plan, job};
  run.grades.summary.passing = plan.passing;
  run.grades.summary.statistics = plan.statistics;
  if (!plan.by.empty()) run.grades.summary.by.emplace();
  if (plan.answer_paths) {
    for (const FieldPath& source : plan.answer_fields.all()) {
      const bool named = source.assigned() && plan.answer_fields.assigned(source.field);
      if (named ||
          (is_copied(source.field) && !source.path.empty() && !plan.can_compute_label(source.path)))
        run.grades.unseen_fields.insert(lowered(source.path));
    }
  }
  std::string common_path;
  if (plan.answer_paths && !plan.answer_paths->per_input()) {
    common_path = plan.answer_paths->path_for({});
    if (is_terminal_input(common_path)) console.hide_progress();
    run.common_answers = run.open_answers(common_path);
  }
  const auto make_stage = [&run](const InputFile& input) {
    return std::make_unique<GradeStage>(run, input);
  };
  run.grades.skipped = run_job(job, console, make_stage).skipped;
  if (run.common_answers) run.count_extra(*run.common_answers, job.paths.back(), common_path);
  run.grades.summary.close_questions();
  run.finish_report();
  if (run.grades.summary.all.games() == 0) run.grades.unseen_fields.clear();
  return std::move(run.grades);
}

}  // namespace nimsum
