#include "cli/grading/grade_worker.h"

#include "cli/grading/claim_source.h"
#include "cli/grading/report.h"
#include "core/base/compose.h"
#include "core/base/fast_path.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/json_text.h"
#include "io/base/unicode.h"
#include "io/csv/csv_text.h"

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
        rows_(plan_, setup.path) {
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
    if (plan_.report) rows_.put_error(batch, game, cause, report_);
  }

  [[nodiscard]] bool full() const override {
    return report_.size() >= kEnoughOutput || source_->about_to_wait();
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
    for (const std::string& name : seen_fields_) setup_.grades.unseen_fields.erase(lowered(name));
    seen_fields_.clear();
    looks_for_fields_ = !setup_.grades.unseen_fields.empty();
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
    if (took(FastPath::solvers_answer, grader_.repeats_solver(verdict, first, claim_)))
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
    if (plan_.report)
      rows_.put_row({claim_, source_->fields(), grade, reason}, solution_, i, report_);
    if (looks_for_fields_) note_fields(slice.batch, slice.first + i);
    marks_.push_back({grade, summary_.by ? &group_of(*summary_.by, slice, i) : nullptr});
    if (!passes && failures_.size() + new_failures_.size() < kFailuresKept) {
      new_failures_.push_back(
          {setup_.path, setup_.answers_path, slice.case_of(i), grade, std::string(reason)});
    }
  }

  void note_fields(const Batch& batch, std::size_t game) {
    batch.kept.for_each(game, [this](std::string_view name, std::string_view /*json*/) {
      seen_fields_.emplace(name);
    });
    for (std::size_t field = 0; field < plan_.by.size(); ++field) {
      if (!batch.labels[game * plan_.by.size() + field].empty())
        seen_fields_.insert(plan_.by[field]);
    }
    for (const FieldValue& found : fields_of_answer()) {
      if (found.source->field == Field::label || found.source->field == Field::kept)
        seen_fields_.insert(found.source->path);
    }
  }

  [[nodiscard]] std::span<const FieldValue> fields_of_answer() const {
    const Fields* fields = source_->fields();
    return fields != nullptr ? std::span(fields->found) : std::span<const FieldValue>();
  }

  // Answers that are out of step would all be graded against the wrong games.
  void check_id(const std::string& stated, std::string_view id) {
    if (id.empty() || plan_.join) return;
    const std::string_view real = json_text(id, scratch_);
    if (stated == real) return;
    if (!plan_.contestant) {
      throw GameError(
          compose("the game has the id {}, and its answer has {}; --join pairs them by id",
                  quote(real), quote(stated)));
    }
    claim_.misquoted = "id";
  }

  // It lasts until the next call.
  std::string_view label_of(const Slice& slice, std::size_t i, std::size_t field) {
    const std::string& name = plan_.by[field];
    if (name == "game") return label_ = full_name(slice.game());
    const std::string_view own = slice.batch.labels[(slice.first + i) * plan_.by.size() + field];
    if (!own.empty()) return own;
    if (name == "file") return setup_.path;
    if (name == "pile-count") return label_ = std::to_string(slice.run.extent(i).count);
    for (const auto& [source, value] : fields_of_answer()) {
      if (source->field == Field::label && source->index == field && !value.is_null())
        return trimmed(value.text(scratch_));
    }
    return "-";
  }

  // Several labels are joined as the cells of a row are.
  Tally& group_of(Summary::Groups& groups, const Slice& slice, std::size_t i) {
    std::string_view label = label_of(slice, i, 0);
    if (plan_.by.size() > 1) {
      labels_.clear();
      for (std::size_t field = 0; field < plan_.by.size(); ++field) {
        if (field > 0) put(labels_, ',');
        put_csv_cell(labels_, label_of(slice, i, field));
      }
      label = view(labels_);
    }
    const auto found = groups.find(label);
    return found != groups.end() ? found->second : groups[std::string(label)];
  }

  const GradeSetup& setup_;
  const GradePlan& plan_;
  std::unique_ptr<ClaimSource> source_;
  Grader grader_;
  ReportRows rows_;
  Solution solution_;
  Claim claim_;
  std::vector<Mark> marks_;  // of the game that is being graded
  std::vector<FailedAnswer> new_failures_;
  Summary summary_;
  std::vector<FailedAnswer> failures_;
  bool looks_for_fields_ = setup_.answers != nullptr;
  std::set<std::string> seen_fields_;
  Bytes report_;
  std::string label_;
  Bytes labels_;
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
