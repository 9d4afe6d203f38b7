#include "cli/grading/grade_worker.h"

#include "cli/grading/paired_answers.h"
#include "core/base/compose.h"
#include "core/base/fast_path.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/json/json_results.h"
#include "io/replies/field_answers.h"

namespace nimsum {
namespace {

class GradeWorker final : public Worker {
 public:
  explicit GradeWorker(const GradeSetup& setup)
      : setup_(setup),
        plan_(setup.plan),
        field_reader_(plan_.answers),
        grader_(plan_.options),
        expected_({plan_.answers.style, setup.path}),
        reporter_({plan_.answers.style, setup.path, true}) {
    if (plan_.by) summary_.by.emplace();
    if (setup.answers != nullptr) answers_.emplace(*setup.answers, plan_, setup.path);
  }

  bool join(const Batch& batch) override {
    if (answers_) answers_->start(batch);
    return !answers_ || answers_->paired() == batch.games();
  }

  std::size_t process(const Slice& slice) override {
    if (!setup_.has_fields) check_needs_no_fields();
    plan_.answers.style.check(slice.game());
    check_order(slice.game(), plan_.options);
    solution_.solve(slice, true);
    const std::size_t games = answers_ ? games_with_answers(*answers_, slice) : slice.run.games;
    return write_some(games, report_, [&](std::size_t i) { grade(slice, i); });
  }

  void skip(const Batch& batch, std::size_t game, std::string_view cause) override {
    if (answers_) answers_->wait_for(batch, game);
    if (plan_.report)
      reporter_.write_error(batch.first_case + game, batch.ids[game], cause, report_);
  }

  [[nodiscard]] bool full() const override {
    return report_.size() >= kEnoughOutput || about_to_wait_;
  }

  void commit() override {
    if (plan_.report) setup_.report->write(view(report_));
    report_.clear();
    setup_.grades.summary.absorb(summary_);
    std::vector<FailedAnswer>& kept = setup_.grades.first_failures;
    for (FailedAnswer& failure : failures_) {
      if (kept.size() < kFailuresKept) kept.push_back(std::move(failure));
    }
    failures_.clear();
  }

 private:
  // At least the first.
  std::size_t games_with_answers(PairedAnswers& answers, const Slice& slice) {
    answers.wait_for(slice.batch, slice.first);
    if (spelling_checked_ != slice.segment.game) answers.check_spelling(slice.game());
    spelling_checked_ = slice.segment.game;
    about_to_wait_ = answers.paired() < slice.batch.games();
    return std::min(slice.run.games, answers.paired() - slice.first);
  }

  // Asked only once there is a game, since an empty input has no format to speak of.
  void check_needs_no_fields() const {
    const std::string name = shown_path(setup_.path);
    if (setup_.answers == nullptr)
      throw Error(name + ": this format holds no answers; give --answers PATH");
    if (plan_.by && plan_.by != "file" && plan_.by != "game")
      throw Error(name + ": this format has no fields; --by takes file or game");
  }

  void read_claim(const Slice& slice, std::size_t i) {
    const std::size_t game = slice.first + i;
    const Question question =
        question_for(slice.batch, slice.segment, game - slice.segment.first, setup_.path);
    claim_.clear();
    if (!answers_) {
      const Value answer = slice.batch.answers[game];
      claim_.missing = answer.is_null();
      if (!claim_.missing) field_reader_.read_answer(answer, question, claim_);
    } else {
      answers_->read(game, question, claim_);
      if (claim_.id) check_id(*claim_.id, slice.id(i));
    }
  }

  // A game that throws GameError is tried again, so nothing is counted until nothing can throw.
  void grade(const Slice& slice, std::size_t i) {
    read_claim(slice, i);
    const Verdict verdict = solution_.verdict(i);
    const Move first = solution_.move(i);
    Grade grade = took(FastPath::solvers_answer, grader_.repeats_solver(verdict, first, claim_))
                      ? Grade::correct
                      : grader_.grade(slice.game(), solution_.position(i), verdict, first, claim_);
    if (!passes(grade) && answers_ && answers_->is_solvers_text(solution_, i, claim_) &&
        !lacks_required_move(grade))
      grade = Grade::correct;
    if (plan_.report) report(grade, slice, i);
    summary_.all.add(grade);
    if (summary_.by) group_of(*summary_.by, slice, i).add(grade);
    if (!passes(grade) && failures_.size() < kFailuresKept) {
      failures_.push_back(
          {setup_.path, setup_.answers_path, slice.case_of(i), grade, grader_.reason()});
    }
  }

  // --require-move asks for more than the templates may write.
  [[nodiscard]] bool lacks_required_move(Grade grade) const {
    return grade == Grade::no_move && plan_.options.require_move;
  }

  // Answers that are out of step would all be graded against the wrong games.
  void check_id(const std::string& stated, std::string_view id) {
    if (id.empty()) return;
    const std::string_view real = json_text(id, scratch_);
    if (stated == real) return;
    if (!plan_.contestant) {
      throw GameError(
          compose("the game has the id {}, and its answer has {}", quote(real), quote(stated)));
    }
    claim_.misquoted = "id";
  }

  Tally& group_of(Summary::Groups& groups, const Slice& slice, std::size_t i) {
    std::string label(slice.batch.labels[slice.first + i]);
    if (label.empty()) label = plan_.by == "file" ? setup_.path : "-";
    if (plan_.by == "game") label = full_name(slice.game());
    return groups[label];
  }

  void report(Grade grade, const Slice& slice, std::size_t i) {
    reporter_.open_object(slice.case_of(i), slice.id(i).empty() ? "null" : slice.id(i), report_);
    put(report_, R"(,"grade":")");
    put(report_, name_of(grade));
    put(report_, R"(","reason":)");
    passes(grade) ? put(report_, "null") : put_json_string(report_, grader_.reason());
    put(report_, R"(,"expected":)");
    expected_.put_object(solution_, i, report_);
    put(report_, "}\n");
  }

  const GradeSetup& setup_;
  const GradePlan& plan_;
  std::optional<PairedAnswers> answers_;  // unless each record has its own
  GamePointer spelling_checked_;
  bool about_to_wait_ = false;
  FieldAnswerReader field_reader_;
  Grader grader_;
  JsonResults expected_;
  JsonResults reporter_;
  Solution solution_;
  Claim claim_;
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
  if (options.any_order && game.traits().order_matters) {
    throw GameError(
        compose("--any-order does not suit {}, whose piles have an order", game.name()));
  }
}

}  // namespace nimsum
