#include <unistd.h>

#include <cerrno>

#include "cli/commands/commands.h"
#include "cli/grading/grading.h"
#include "cli/grading/protocol.h"
#include "cli/plan/plan.h"
#include "cli/plan/values.h"
#include "core/base/format.h"
#include "io/base/error.h"
#include "io/base/escape.h"

namespace nimsum {
namespace {

struct Ruling {
  Outcome outcome;
  std::string message;
};

// Anything doubtful about the input is the judge's to mend.
Grades grade_file(const Job& job, GradePlan plan, const std::string& path, Console& console) {
  plan.answer_paths.emplace(path);
  Grades grades = run_grading(job, plan, console);
  if (!console.recorded_notes().empty()) throw Error(console.recorded_notes()[0]);
  return grades;
}

void check_jury(const Job& job, const GradePlan& plan, const std::string& path, Console& console) {
  const Grades grades = grade_file(job, plan, path, console);
  const Tally& tally = grades.summary.all;
  if (!tally.all_missing() && !tally.all_pass(plan.passing))
    throw Error("the jury's answer is wrong: " + grades.first_failures[0].described());
}

Ruling judge(Flags flags, const Call& call, Files& files) {
  Console console(Console::Mode::recording);
  flags.arguments = {call.input};
  const Job job = plan_job(flags, console, files);
  GradePlan plan = plan_grading(flags, job.read);
  plan.answers.case_sensitive = plan.answers.case_sensitive || call.case_sensitive;
  plan.answers.tokens = true;
  if (!call.answer.empty()) check_jury(job, plan, call.answer, console);

  plan.contestant = true;
  const bool absent = call.output != "-" && !files.size_of(call.output) &&
                      ::access(call.output.c_str(), F_OK) != 0 && errno == ENOENT;
  const Grades grades = grade_file(job, plan, absent ? "/dev/null" : call.output, console);
  if (grades.first_failures.empty()) {
    return {Outcome::accepted, counted(grades.summary.all.games(), "correct answer")};
  }
  const FailedAnswer& first = grades.first_failures[0];
  return {first.grade > Grade::unreadable ? Outcome::wrong_answer : Outcome::wrong_format,
          first.described()};
}

int check(const Flags& flags, Console& /*console*/, Files& files) {
  const auto protocol = make_protocol(read_choice(flags, Flag::protocol).value_or("testlib"));
  const Call call = protocol->read_arguments(flags.arguments, flags.has(Flag::appes));
  Ruling ruling;
  try {
    ruling = judge(flags, call, files);
  } catch (const std::runtime_error& error) {
    ruling = {Outcome::judge_failure, error.what()};
  }
  return protocol->report(ruling.outcome, without_controls(ruling.message));
}

// Even a mistyped flag must not read as the contestant's fault, which exit code 2 is to testlib.
int give_up(std::span<const std::string> words, std::string_view cause) {
  std::string_view name = "testlib";
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const std::string_view other : {"kattis", "cms"}) {
      const bool apart = i > 0 && words[i - 1] == "--protocol" && words[i] == other;
      if (apart || words[i] == str::format("--protocol={}", other)) name = other;
    }
  }
  return make_protocol(name)->report(Outcome::judge_failure, cause);
}

}  // namespace

Command check_command() {
  return {"check",
          "Be an online judge's checker",
          "ARG",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::spelling, FlagGroup::judging,
                    FlagGroup::running},
                   {Flag::protocol, Flag::testset, Flag::group, Flag::appes}),
          R"(The arguments are the judge's own:
  testlib  INPUT OUTPUT [ANSWER [REPORT [-appes]]]
  kattis   INPUT ANSWER FEEDBACK_DIR [WORD...], the output on standard input
  cms      INPUT ANSWER OUTPUT [WORD...]

Examples:
  nimsum check --judge luogu-p1247 --accept any 01.in contestant.out 01.ans
  nimsum check --protocol kattis --layout counted -- 01.in 01.ans feedback < contestant.out)",
          check,
          Writes::nothing,
          give_up};
}

}  // namespace nimsum
