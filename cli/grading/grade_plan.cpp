#include "cli/grading/grade_plan.h"

#include "cli/plan/plan.h"
#include "cli/plan/values.h"
#include "io/answers/answer_grader.h"
#include "io/answers/replies/move_regex.h"
#include "io/answers/replies/reply_parts.h"

namespace nimsum {
namespace {

AnswerStyle plan_answer_style(const Flags& flags, const Rulebook& rules,
                              const std::optional<Submission>& submission) {
  const std::optional<std::string_view> match = read_choice(flags, Flag::match);
  AnswerStyle style{.style = plan_style(flags, *rules.default_game()),
                    .show_given = flags.has(Flag::show),
                    .move_format_given = flags.has(Flag::move_format),
                    .answer_in = read_flag(flags, Flag::answer_in, parse_answer_marks),
                    .case_sensitive = flags.has(Flag::case_sensitive) ||
                                      (submission && submission->case_sensitive),
                    .match = match == "first"  ? Match::first
                             : match == "only" ? Match::only
                                               : Match::last,
                    .exact = flags.has(Flag::exact),
                    .turns = flags.has(Flag::turns),
                    .keeps_text = flags.has(Flag::explain),
                    .author = submission ? submission->author : Author::anyone,
                    .simd = rules.solver_options().simd};
  read_each(flags, Flag::move_regex, [&style](std::string_view pattern) {
    style.move_regexes.push_back(compile_move_regex(pattern, style.case_sensitive));
  });
  return style;
}

// By default `already_lost` does not pass. Any legal move in a lost position gets that grade, so a
// constant reply could pass half of a balanced data set. It does pass with --turns, because in a
// transcript the losing player must still move.
PassingGrades plan_passing(const Flags& flags) {
  if (!flags.has(Flag::pass)) {
    return flags.has(Flag::turns) ? PassingGrades{Grade::correct, Grade::already_lost}
                                  : PassingGrades{Grade::correct};
  }
  const std::vector<std::string> names = read_names(flags, Flag::pass);
  PassingGrades passing;
  try {
    for (const std::string& name : names) passing.add_named(name);
  } catch (const Error& error) {
    throw Error(str::format("--pass: {}", error.what()));
  }
  return passing;
}

StatisticsOptions plan_statistics(const Flags& flags) {
  constexpr Pile kMostSamples = 1'000'000;
  constexpr Uint128 kMostPassAtValues = 100;
  StatisticsOptions statistics{.interval = flags.has(Flag::interval)};
  const std::optional<Range> tries = read_range(flags, Flag::pass_at, 1, kMostSamples);
  if (!tries) return statistics;
  if (flags.has(Flag::turns))
    throw Error("--pass-at needs samples of one question, and --turns reads the moves of a game");
  if (tries->count() > kMostPassAtValues) throw Error("--pass-at takes at most 100 numbers");
  for (Pile k = 0; k < tries->largest();) statistics.pass_at.insert(k = tries->at_least(k + 1));
  return statistics;
}

// Returns the paths to read from a file of answers. The path of --field id=PATH is also tried on
// answers that have no `id`. The path of --field answer=PATH replaces the answers' `answer` field,
// since no answer is read from the games' records in this mode.
FieldPaths plan_answer_fields(const Flags& flags, const FieldPaths& game_fields,
                              const GradePlan& plan) {
  FieldPaths paths = answer_file_fields(plan.answers.style.show);
  read_each(flags, Flag::answers_field,
            [&paths](std::string_view text) { paths.assign(text, name_of(Flag::answers_field)); });
  const FieldPath* reply = game_fields.first(Field::answer);
  const bool shares_reply = reply != nullptr && reply->assigned() && !paths.assigned(Field::answer);
  if (shares_reply) paths.replace(Field::answer);
  for (const FieldPath& source : game_fields.all()) {
    const bool shares_id = source.assigned() && !paths.assigned(Field::id);
    if (source.field == Field::extra_json || (source.field == Field::id && shares_id) ||
        (source.field == Field::answer && shares_reply))
      paths.add(source);
  }
  // If the user named the field to grade, ignore the other fields that look like answers. They are
  // likely to be the data set's own correct labels.
  if (paths.assigned(Field::answer) && paths.first(Field::answer) != nullptr)
    paths.ignore_unassigned(Field::extra);
  if (std::ranges::any_of(paths.of(Field::extra), &FieldPath::assigned))
    paths.ignore_unassigned(Field::answer);
  for (const std::string& name : plan.by) {
    if (plan.join) paths.add({Field::extra_text, name});
  }
  return paths;
}

RequestedFields requested_game_fields(RequestedFields requested, const GradePlan& plan) {
  FieldPaths& fields = requested.fields;
  for (const std::string& name : plan.by)
    fields.add({Field::extra_text, name,
                plan.can_compute_label(name) || plan.join ? "" : name_of(Flag::by)});
  if (plan.explain) fields.omit_pile_columns();
  if (plan.answer_paths) {
    fields.ignore(Field::answer);
    fields.make_optional(Field::extra_json);  // the fields of --keep may be in the answers instead
  }
  return requested;
}

}  // namespace

GradePlan plan_grading(const Flags& flags, const std::shared_ptr<Rulebook>& rules,
                       const std::optional<Submission>& submission) {
  RequestedFields requested = plan_requested_fields(flags);
  GradePlan plan{.rules = rules,
                 .answers = plan_answer_style(flags, *rules, submission),
                 .passing = plan_passing(flags),
                 .join = flags.has(Flag::join),
                 .explain = flags.has(Flag::explain),
                 .by = read_names(flags, Flag::by)};
  plan.statistics = plan_statistics(flags);
  plan.options = {.index_base = plan.answers.style.index_base,
                  .only_first = read_choice(flags, Flag::accept) == "first",
                  .require_move = flags.has(Flag::require_move) || plan.answers.turns,
                  .any_order = flags.has(Flag::any_order)};
  check_order(*rules->default_game(), plan.options);
  plan.answer_fields = plan_answer_fields(flags, requested.fields, plan);
  if (const auto path = flags.get(Flag::answers)) plan.answer_paths.emplace(*path);
  if (submission) plan.answer_paths.emplace(submission->path);
  for (const Flag flag : {Flag::join, Flag::answers_field}) {
    if (flags.has(flag) && !plan.answer_paths)
      throw Error(str::format("{} is for a file of answers; give --answers PATH", name_of(flag)));
  }
  plan.game_fields = requested_game_fields(std::move(requested), plan);
  return plan;
}

Job plan_grading_job(const Flags& flags, Files& files, const GradePlan& plan,
                     std::vector<std::string> paths) {
  const bool common_answers = plan.answer_paths && !plan.answer_paths->per_input();
  Job job = plan_job(flags, files,
                     {.rules = plan.rules,
                      .paths = std::move(paths),
                      .requested = plan.game_fields,
                      .independent_inputs = !common_answers});
  job.one_input_at_a_time =
      plan.answer_paths && std::ranges::any_of(job.paths, [&](const std::string& path) {
        return !files.size_of(plan.answer_paths->path_for(path));
      });
  return job;
}

bool GradePlan::can_compute_label(std::string_view label) const {
  return label == "file" || label == "game" || label == "pile-count" || label == "expected" ||
         label == "winning-moves" || (answers.turns && (label == "turn" || label == "player"));
}

}  // namespace nimsum
