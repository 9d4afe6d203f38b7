#include "cli/grading/grading.h"

#include "cli/flags/plan.h"
#include "cli/flags/values.h"
#include "cli/grading/grade_worker.h"
#include "core/compose.h"
#include "io/stream/unpack.h"

namespace nimsum {
namespace {

// A file of answers, whose errors say its name.
class NamedAnswers final : public AnswerFile {
 public:
  NamedAnswers(const std::string& path, const GradePlan& plan) : name_(shown_path(path)) {
    named([&] {
      Input input(open_file(path));
      if (!plan.contestant) input = decompressed(std::move(input));
      // A damaged archive says nothing of the answers in it.
      input.tolerate_no_damage();
      file_ = open_answers(as_utf8(std::move(input)), plan.answers,
                           plan.contestant && plan.answers.style.custom);
    });
  }

  std::string_view next(const Question& question) override {
    std::string_view text;
    named([&] { text = file_->next(question); });
    return text;
  }

  [[nodiscard]] std::unique_ptr<AnswerParser> make_parser() const override {
    return file_->make_parser();
  }

 private:
  template <class Step>
  void named(Step step) const {
    try {
      step();
    } catch (const Error& error) {
      throw Error(compose("{}: {}", name_, error.what()));
    }
  }

  std::string name_;
  std::unique_ptr<AnswerFile> file_;
};

// What lasts from one input to the next.
struct Session {
  const GradePlan& plan;
  Grades grades;
  std::shared_ptr<AnswerFile> common_answers;
  std::unique_ptr<Sink> report;

  void count_extra(AnswerFile& answers, const std::string& input, const std::string& path) {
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
  GradeStage(Session& session, const InputFile& input)
      : session_(session), plan_(session.plan), setup_{plan_,
                                                       input.path,
                                                       has_fields(input.format),
                                                       {},
                                                       nullptr,
                                                       session.grades,
                                                       session.report} {
    if (!plan_.answer_paths) return;
    setup_.answers_path = plan_.answer_paths->path_for(input.path);
    answers_ = session.common_answers ? session.common_answers
                                      : std::make_shared<NamedAnswers>(setup_.answers_path, plan_);
    setup_.answers = answers_.get();
  }

  std::unique_ptr<Worker> make_worker() override { return make_grade_worker(setup_); }

  void begin() override {
    if (plan_.report && !session_.report)
      session_.report = open_output(plan_.report->path_for(setup_.path));
  }

  void end() override {
    if (answers_ && !session_.common_answers)
      session_.count_extra(*answers_, setup_.path, setup_.answers_path);
    if (plan_.report && plan_.report->per_input()) session_.finish_report();
  }

 private:
  Session& session_;
  const GradePlan& plan_;
  std::shared_ptr<AnswerFile> answers_;
  GradeSetup setup_;
};

}  // namespace

GradePlan plan_grading(const Flags& flags, const Game& game) {
  const auto is_first = [&flags](Flag flag, std::string_view other) {
    return read_choice<bool>(flags, flag, {{other, false}, {"first", true}}).value_or(false);
  };
  GradePlan plan;
  plan.answers = {plan_style(flags, game), flags.has(Flag::show), flags.has(Flag::case_sensitive),
                  is_first(Flag::match, "last"), flags.has(Flag::move_format)};
  plan.options = {plan.answers.style.index_base, is_first(Flag::accept, "any"),
                  flags.has(Flag::require_move), flags.has(Flag::any_order)};
  check_order(game, plan.options);
  return plan;
}

Grades run_grading(Job job, const GradePlan& plan, Console& console) {
  Session session{plan};
  if (plan.by) {
    session.grades.summary.by.emplace();
    job.read.fields.set_label(*plan.by, plan.by != "file" && plan.by != "game");
  }
  job.read.answers = !plan.answer_paths;
  std::string common_path;
  if (plan.answer_paths && !plan.answer_paths->per_input()) {
    common_path = plan.answer_paths->path_for({});
    session.common_answers = std::make_shared<NamedAnswers>(common_path, plan);
    job.independent_inputs = false;
  }
  const auto make_stage = [&session](const InputFile& input) {
    return std::make_unique<GradeStage>(session, input);
  };
  session.grades.skipped = run_job(job, console, make_stage).skipped;
  if (session.common_answers)
    session.count_extra(*session.common_answers, job.paths.back(), common_path);
  session.finish_report();
  return std::move(session.grades);
}

}  // namespace nimsum
