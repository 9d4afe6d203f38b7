#include "cli/grading/grading.h"

#include "cli/grading/grade_worker.h"
#include "cli/plan/plan.h"
#include "cli/plan/values.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// What lasts from one input to the next.
struct GradingRun {
  const GradePlan& plan;
  const Job& job;
  Grades grades;
  std::shared_ptr<Answers> common_answers;
  std::unique_ptr<Sink> report;

  void count_extra(Answers& answers, const std::string& input, const std::string& path) {
    const std::uint64_t extra = answers.count_rest(plan.contestant ? 1 : kLargestPile);
    grades.summary.all.extra += extra;
    if (extra == 0 || grades.first_failures.size() >= kFailuresKept) return;
    grades.first_failures.push_back(
        {input, path, 0, std::nullopt,
         plan.contestant ? "the output goes on after the last answer"
                         : counted(extra, "answer") + " left over after the last game"});
  }

  void finish_report() {
    if (const auto done = std::move(report)) done->finish();
  }
};

class GradeStage final : public Stage {
 public:
  GradeStage(GradingRun& run, const InputFile& input)
      : run_(run), plan_(run.plan), setup_{plan_,     input.path, input.holds == Holds::fields,
                                           {},        nullptr,    run.grades,
                                           run.report} {
    if (!plan_.answer_paths) return;
    setup_.answers_path = plan_.answer_paths->path_for(input.path);
    answers_ = run.common_answers ? run.common_answers
                                  : std::make_shared<Answers>(setup_.answers_path, plan_, run.job);
    setup_.answers = answers_.get();
  }

  std::unique_ptr<Worker> make_worker() override { return make_grade_worker(setup_); }

  void begin() override {
    if (plan_.report && !run_.report)
      run_.report = run_.job.files.create(plan_.report->path_for(setup_.path));
  }

  void cancel() override {
    if (answers_) answers_->cancel();
  }

  void end() override {
    if (answers_ && !run_.common_answers)
      run_.count_extra(*answers_, setup_.path, setup_.answers_path);
    if (plan_.report && plan_.report->per_input()) run_.finish_report();
  }

 private:
  GradingRun& run_;
  const GradePlan& plan_;
  std::shared_ptr<Answers> answers_;
  GradeSetup setup_;
};

}  // namespace

GradePlan plan_grading(const Flags& flags, const ReadOptions& read) {
  const Game& game = *read.rules->default_game();
  GradePlan plan;
  plan.answers = {.style = plan_style(flags, game),
                  .show_given = flags.has(Flag::show),
                  .case_sensitive = flags.has(Flag::case_sensitive),
                  .match_first = read_choice(flags, Flag::match) == "first",
                  .free_text_needs_move = flags.has(Flag::move_format),
                  .simd = read.simd};
  plan.options = {.index_base = plan.answers.style.index_base,
                  .only_first = read_choice(flags, Flag::accept) == "first",
                  .require_move = flags.has(Flag::require_move),
                  .any_order = flags.has(Flag::any_order)};
  check_order(game, plan.options);
  return plan;
}

Grades run_grading(Job job, const GradePlan& plan, Console& console) {
  GradingRun run{plan, job};
  if (plan.by) {
    run.grades.summary.by.emplace();
    job.read.fields.add({Field::label, *plan.by, plan.by != "file" && plan.by != "game"});
  }
  if (plan.answer_paths) job.read.fields.ignore(Field::answer);
  std::string common_path;
  if (plan.answer_paths && !plan.answer_paths->per_input()) {
    common_path = plan.answer_paths->path_for({});
    run.common_answers = std::make_shared<Answers>(common_path, plan, job);
    job.independent_inputs = false;
  }
  const auto make_stage = [&run](const InputFile& input) {
    return std::make_unique<GradeStage>(run, input);
  };
  run.grades.skipped = run_job(job, console, make_stage).skipped;
  if (run.common_answers) run.count_extra(*run.common_answers, job.paths.back(), common_path);
  run.finish_report();
  return std::move(run.grades);
}

}  // namespace nimsum
