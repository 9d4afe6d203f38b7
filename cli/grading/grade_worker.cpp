#include "cli/grading/grade_worker.h"

#include "cli/grading/labels.h"
#include "cli/grading/report.h"
#include "cli/grading/row_output.h"
#include "core/base/format.h"
#include "core/generate/position_set.h"
#include "io/base/error.h"
#include "io/base/escape.h"
#include "io/base/json_text.h"

namespace nimsum {
namespace {

std::unique_ptr<ClaimSource> source_for(const GradeSetup& setup) {
  if (setup.answers == nullptr) return from_own_records(setup.plan.answers, setup.answer);
  return setup.plan.join ? joined_by_id(*setup.answers)
                         : paired_in_order(*setup.answers, setup.plan.answers, setup.path);
}

class GradeWorker final : public Worker {
 public:
  explicit GradeWorker(const GradeSetup& setup)
      : setup_(setup),
        plan_(setup.plan),
        source_(source_for(setup)),
        grader_(*source_, plan_.answers, plan_.options, setup.path),
        labeller_(plan_, setup.path),
        only_counts_(!plan_.report && plan_.by.empty() && !plan_.statistics.any() &&
                     plan_.passing.has(Grade::correct)) {
    if (plan_.report) rows_.emplace(plan_, setup.path);
    if (!plan_.by.empty()) summary_.by.emplace();
  }

  bool join(const Batch& batch) override { return source_->start(batch); }
  [[nodiscard]] std::size_t joined_bytes() const override { return source_->answer_bytes(); }

  std::size_t process(const Slice& slice) override {
    if (!setup_.has_fields) check_needs_no_fields();
    grader_.solve(slice);
    return write_some(source_->ready(slice), output, [&](std::size_t i) {
      const std::optional<Verdict> right =
          only_counts_ ? grader_.verdict_stated_alone(i) : std::nullopt;
      if (!right) return grade_game(slice, i);
      labeller_.watch(slice.batch, slice.first + i, nullptr);
      summary_.all.add(*right, Grade::correct);
    });
  }

  void skip(const Batch& batch, std::size_t game, std::string_view cause) override {
    source_->skip(batch, game);
    if (rows_) rows_->append_error(batch, game, cause, output);
  }

  [[nodiscard]] bool about_to_wait() const override { return source_->about_to_wait(); }

  void flush() override { report_.flush(output); }
  void write(std::string_view rows) override {
    if (plan_.report) report_.write(rows, *setup_.report);
  }

  void commit() override {
    source_->confirm();
    setup_.summary.merge(summary_);
    std::vector<FailedAnswer>& kept = setup_.grades.first_failures;
    for (FailedAnswer& failure : failures_) {
      if (kept.size() < kFailuresKept) kept.push_back(std::move(failure));
    }
    failures_.clear();
    labeller_.remove_seen_fields(setup_.grades.unseen_fields);
  }

 private:
  // A grade that has not yet been added to the tallies.
  struct PendingGrade {
    Verdict truth;
    Grade grade;
    Tally* group;
  };

  // Throws Error if the plan needs fields, for an input whose format has none. It is called only
  // once there is a game, because the format of an empty input is arbitrary.
  void check_needs_no_fields() const {
    const std::string name = shown_path(setup_.path);
    if (setup_.answers == nullptr)
      throw Error(name + ": this format holds no answers; give --answers PATH");
    if (plan_.join) throw Error(name + ": this format has no ids to --join by");
    if (!std::ranges::all_of(
            plan_.by, [this](const std::string& label) { return plan_.can_compute_label(label); }))
      throw Error(name +
                  ": this format has no fields; --by takes file, game, pile-count, expected or "
                  "winning-moves");
  }

  // The pipeline retries a game that throws GameError. To avoid counting it twice, the tallies are
  // updated only after everything that can throw.
  void grade_game(const Slice& slice, std::size_t i) {
    pending_grades_.clear();
    new_failures_.clear();
    try {
      grader_.grade(i, [&](const Graded& answer) { handle_answer(answer, slice, i); });
    } catch (const NotUtf8& error) {
      if (setup_.answers == nullptr) throw;
      throw NotUtf8(str::format("{}; it is in this game, or in its answer in {}", error.what(),
                                without_controls(setup_.answers_path)));
    }
    if (plan_.statistics.any()) count_question(slice, i);
    for (const auto& [truth, grade, group] : pending_grades_) {
      summary_.all.add(truth, grade);
      if (group != nullptr) group->add(truth, grade);
    }
    for (FailedAnswer& failure : new_failures_) failures_.push_back(std::move(failure));
  }

  // Returns nullopt if no other row can be a sample of this question: either the row has no id, or
  // --join is given, which requires unique ids.
  std::optional<QuestionKey> key_of_question(const Slice& slice, std::size_t i) {
    if (slice.id(i).empty() || plan_.join) return std::nullopt;
    const Game& game = slice.game();
    return QuestionKey{std::string(comparable_id(json_text(slice.id(i), id_))),
                       fingerprint(game, slice.run.widened(i, piles_)) ^
                           std::hash<std::string>()(full_name(game))};
  }

  void count_question(const Slice& slice, std::size_t i) {
    const std::optional<QuestionKey> key = key_of_question(slice, i);
    const std::set<std::uint64_t>& tries = plan_.statistics.pass_at;
    if (!key && !tries.empty() && pending_grades_.size() < *tries.rbegin()) {
      throw GameError(str::format("--pass-at {} needs as many samples, and this question has {}",
                                  *tries.rbegin(), pending_grades_.size()));
    }
    std::map<Tally*, Score> tallies;
    for (const PendingGrade& pending : pending_grades_) {
      for (Tally* tally : {&summary_.all, pending.group})
        tallies[tally] += {1, plan_.passing.has(pending.grade) ? 1U : 0U};
    }
    tallies.erase(nullptr);
    for (const auto& [tally, samples] : tallies) {
      if (key) {
        tally->open_questions[*key] += samples;
      } else {
        ++tally->questions[samples];
      }
    }
  }

  void handle_answer(Graded answer, const Slice& slice, std::size_t i) {
    const Grade grade = answer.grade;
    const bool passes = plan_.passing.has(grade);
    if (!passes && is_error_free(grade)) {
      answer.reason = grade == Grade::already_lost
                          ? "the position is lost, and the answer plays on without saying so"
                          : "--pass leaves this grade out";
    }
    if (rows_) rows_->append_row(answer, slice, i, output);
    labeller_.watch(slice.batch, slice.first + i, answer.fields);
    pending_grades_.push_back(
        {answer.solution.verdict(answer.index), grade,
         summary_.by ? &labeller_.group_of(slice, i, answer, *summary_.by) : nullptr});
    if (!passes && failures_.size() + new_failures_.size() < kFailuresKept) {
      new_failures_.push_back({setup_.path, setup_.answers_path, slice.case_of(i), grade,
                               plan_.answers.turns
                                   ? str::format("in turn {}, {}", answer.turn, answer.reason)
                                   : std::string(answer.reason)});
    }
  }

  const GradeSetup& setup_;
  const GradePlan& plan_;
  std::unique_ptr<ClaimSource> source_;
  AnswerGrader grader_;
  std::optional<ReportRows> rows_;
  Labeller labeller_;
  bool only_counts_;  // whether a correct answer only needs adding to the overall tally

  std::vector<PendingGrade> pending_grades_;  // for the game that is being graded
  std::vector<FailedAnswer> new_failures_;
  Summary summary_;
  std::vector<FailedAnswer> failures_;
  RowOutput report_;
  Bytes id_;
  Buffer<Pile> piles_;
};

}  // namespace

std::unique_ptr<Worker> make_grade_worker(const GradeSetup& setup) {
  return std::make_unique<GradeWorker>(setup);
}

}  // namespace nimsum
