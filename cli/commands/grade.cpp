#include <algorithm>
#include <cstdlib>

#include "cli/commands/commands.h"
#include "cli/grading/grading.h"
#include "cli/plan/plan.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

void name_failures(const Grades& grades, Passing passing, Console& console) {
  std::uint64_t unnamed = grades.summary.all.games() - grades.summary.all.passed(passing);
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

Grades merge(const Job& job) {
  Grades grades;
  for (const std::string& path : job.paths) {
    Summary next = read_summaries(path, job.files);
    grades.summary.absorb(next);
  }
  return grades;
}

void check_files(const Job& job, const GradePlan& plan, const std::string& output) {
  std::vector<std::string> inputs = job.paths;
  if (plan.answer_paths) {
    for (std::string& path : plan.answer_paths->paths_for(job.paths))
      inputs.push_back(std::move(path));
  }
  if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
    throw Error("standard input can hold the games or the answers, not both");
  }
  std::vector<std::string> outputs =
      plan.report ? plan.report->paths_for(job.paths) : std::vector<std::string>();
  outputs.push_back(output);
  check_outputs(outputs, inputs);
}

// A summary has no rows, so --to parquet is for the report.
const Format& plan_summary_format(const Flags& flags, const GradePlan& plan) {
  const Format& format = plan_format(flags, Writes::summary);
  if (format.convert == nullptr) return format;
  if (!plan.report || !flags.has(Flag::to))
    throw Error("a summary cannot be Parquet; --report PATH --to parquet writes the grades so");
  return text_format();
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

void note_idle_report_flags(const Flags& flags, Console& console) {
  const std::string ending = ending_of(flags.get(Flag::report).value_or(""));
  if (ending == "parquet" && flags.get(Flag::to) != "parquet")
    console.note("--report writes JSON Lines, unless you give --to parquet");
  if (ending == "csv" || ending == "tsv")
    console.note(str::format("--report writes JSON Lines, though its path ends in .{}", ending));
  note_kept_clashes(flags,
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
  const Format& format = plan_summary_format(flags, plan);
  plan.summary_is_json = format.rows != Rows::templates;
  const PathPattern pattern(flags.get(Flag::output).value_or("-"));
  if (pattern.per_input())
    throw Error("-o: there is one summary for all inputs, so {stem} has no meaning");
  const std::string output = pattern.path_for({});
  check_files(job, plan, output);
  note_idle_report_flags(flags, console);
  const auto sink = files.create(output);

  const bool merging = flags.has(Flag::merge);
  if (merging && (plan.answer_paths || plan.report))
    throw Error("--merge takes no --answers and no --report");
  Grades grades = merging ? merge(job) : run_grading(job, plan, console);
  if (plan.figures.any()) grades.summary.figures = plan.figures;
  grades.summary.check_figures(plan.passing);
  if (!merging) {
    name_failures(grades, plan.passing, console);
    note_unread_answers(grades.summary.all, plan, console);
    for (const std::string& name : grades.unseen_fields)
      console.note(str::format("neither a game nor an answer has the field {}", quote(name)));
  }
  sink->write(plan.summary_is_json
                  ? summary_as_json(grades.summary, plan.passing)
                  : summary_as_table(grades.summary, plan.passing, heading_of_groups(plan),
                                     wants_colour(*sink)));
  sink->finish();
  return grades.skipped > 0                          ? kError
         : grades.summary.all.all_pass(plan.passing) ? kDone
                                                     : kAnswersFail;
}

}  // namespace

Command grade_command() {
  using enum Flag;
  return {"grade",
          "Mark many answers at once",
          "FILE",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::spelling, FlagGroup::judging,
                    FlagGroup::running},
                   {extract,       keep_going, output,    to,     json,       keep,       answers,
                    answers_field, join,       answer_in, exact,  move_regex, pass,       by,
                    turns,         pass_at,    interval,  report, explain,    Flag::merge}),
          R"(Any winning move passes. The exit code is 1 if an answer fails or is left over.

Examples:
  nimsum grade --judge cses-1730 tests/*.in --answers '{stem}.out'
  nimsum grade replies.jsonl --move-format '[{pile} {take}]' --by model --report grades.jsonl
  nimsum grade games.jsonl --answers out.jsonl --join --answers-field id=custom_id
  nimsum grade --merge shard-*.json)",
          grade,
          Writes::summary};
}

}  // namespace nimsum
