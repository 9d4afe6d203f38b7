#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "cli/commands/commands.h"
#include "cli/grading/grading.h"
#include "cli/grading/report.h"
#include "cli/plan/plan.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

void name_failures(const Grades& grades, Console& console) {
  const Score score = grades.summary.all.score(grades.summary.passing);
  std::uint64_t unnamed = score.count - score.passed;
  for (const FailedAnswer& failure : grades.first_failures) {
    const std::string source =
        failure.answers.empty() ? "" : str::format(" (in {})", shown_path(failure.answers));
    const std::string what =
        failure.grade ? str::format("case {}: {}", failure.case_number, name_of(*failure.grade))
                      : "extra";
    console.message(
        str::format("{}: {}: {}{}", shown_path(failure.file), what, failure.reason, source));
    unnamed -= failure.grade ? 1 : 0;
  }
  if (unnamed > 0) console.message(str::format("and {} more; --report lists them all", unnamed));
}

Grades merge(const Flags& flags, const Job& job, const GradePlan& plan) {
  Grades grades{merge_summaries(
      job.paths, job.files, flags.has(Flag::pass) ? std::optional(plan.passing) : std::nullopt)};
  if (plan.statistics.any()) grades.summary.statistics = plan.statistics;
  grades.summary.close_questions();
  return grades;
}

void check_standard_input(const Job& job, const GradePlan& plan) {
  const bool has_answers = plan.answer_paths && plan.answer_paths->path_for(job.paths[0]) == "-";
  if (std::ranges::count(job.paths, "-") + (has_answers ? 1 : 0) > 1)
    throw Error("standard input can hold the games or the answers, not both");
}

void plan_report(const Flags& flags, Outputs& outputs, GradePlan& plan) {
  if (!flags.has(Flag::report)) {
    if (!flags.has(Flag::to)) return;
    throw Error("--to is for the report; give --report PATH, or --json for the summary");
  }
  plan.report.emplace(outputs.per_input(Flag::report, OutputKind::rows));
  plan.report_has_rule = keeps_rule_of_flags(flags);
  plan.report_columns =
      with_kept_names(flags, own_report_columns(plan, flags.has(Flag::keep_going)));
}

// If the report goes to standard output, the summary goes to standard error by default, so that the
// next program in a pipeline reads the report alone.
Output plan_summary(const Flags& flags, Outputs& outputs) {
  const std::string report(flags.get(Flag::report).value_or(""));
  const bool taken = !report.empty() && descriptor_named(link_target(report)) == STDOUT_FILENO;
  return outputs.single(Flag::output, OutputKind::summary, taken ? "/dev/stderr" : "-");
}

std::string heading_of_groups(const GradePlan& plan) {
  std::string names;
  for (const std::string& name : plan.by) names += (names.empty() ? "" : ",") + name;
  return names.empty() ? "by" : names;
}

bool wants_colour(const Sink& sink) {
  const char* refusal = std::getenv("NO_COLOR");
  return sink.is_terminal() && (refusal == nullptr || *refusal == '\0');
}

void note_idle_report_flags(const Flags& flags, const GradePlan& plan, Console& console) {
  note_kept_clashes(flags, plan.game_fields.fields,
                    std::array<std::string_view, 5>{"file", "case", "grade", "reason", "expected"},
                    console);
  for (const Flag flag : {Flag::explain, Flag::keep}) {
    if (flags.has(flag) && !flags.has(Flag::report))
      console.note(str::format("{} adds to the rows of the report; give --report PATH to see them",
                               name_of(flag)));
  }
}

void note_unread_answers(const Tally& tally, const GradePlan& plan, Console& console) {
  if (!plan.answer_paths && tally.games() > 0 && tally.all_missing())
    console.note(
        "no record has an answer; --field answer=PATH or --answers PATH finds them elsewhere");
  const std::uint64_t unreadable = tally.count(Grade::unreadable);
  if (!plan.explain && unreadable > 0 && 10 * unreadable >= tally.games()) {
    console.note(str::format(
        "{} of {} could not be read; --report PATH --explain shows what was read in each",
        unreadable, counted(tally.games(), "answer")));
  }
}

int grade(const Flags& flags, Console& console, Files& files) {
  GradePlan plan = plan_grading(flags, plan_rules(flags, console));
  const Job job = plan_grading_job(flags, files, plan, plan_inputs(flags));
  check_standard_input(job, plan);
  Outputs outputs(flags, files, job.paths);
  plan_report(flags, outputs, plan);
  const Output output = plan_summary(flags, outputs);
  plan.summary_is_json = !output.is_text();
  note_idle_report_flags(flags, plan, console);
  const auto sink = output.open();

  const bool merging = flags.has(Flag::merge);
  if (merging && (plan.answer_paths || plan.report))
    throw Error("--merge takes no --answers and no --report");
  const Grades grades = merging ? merge(flags, job, plan) : run_grading(job, plan, console);
  if (!merging) {
    name_failures(grades, console);
    note_unread_answers(grades.summary.all, plan, console);
    for (const std::string& name : grades.unseen_fields)
      console.note(str::format("neither a game nor an answer has the field {}", quote(name)));
  }
  sink->write(plan.summary_is_json
                  ? summary_as_json(grades.summary)
                  : summary_as_table(grades.summary, heading_of_groups(plan), wants_colour(*sink)));
  sink->finish();
  return grades.skipped > 0                                    ? kError
         : grades.summary.all.all_pass(grades.summary.passing) ? kDone
                                                               : kAnswersFail;
}

}  // namespace

Command grade_command() {
  using enum Flag;
  return {"grade",
          "Score a file of answers, such as a program's output or a model's replies",
          "FILE",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::result_text, FlagGroup::grading,
                    FlagGroup::running},
                   {extract,       keep_going, output,    to,     json,       keep,       answers,
                    answers_field, join,       answer_in, exact,  move_regex, pass,       by,
                    turns,         pass_at,    interval,  report, explain,    Flag::merge}),
          R"(Any winning move passes. The exit code is 1 if an answer fails, or if there are more
answers than games.

Examples:
  nimsum grade --judge cses-1730 tests/*.in --answers '{stem}.out'
  nimsum grade replies.jsonl --move-format '[{pile} {take}]' --by model --report grades.jsonl
  nimsum grade games.jsonl --answers out.jsonl --join --answers-field id=custom_id
  nimsum grade --merge shard-*.json)",
          grade,
          OutputKind::rows,
          nullptr,
          {{to, "--to", "FORMAT", "Output",
            "The format of the --report file: jsonl, json, csv, tsv or parquet", "",
            ValueSource::output_formats},
           {json, "--json", "", "Output", "Write the summary as JSON"},
           {output, "-o,--output", "PATH", "Output", "Write the summary to this file", "",
            ValueSource::paths}}};
}

}  // namespace nimsum
