#include "cli/commands/commands.h"
#include "cli/grading/grading.h"
#include "cli/grading/protocol.h"
#include "cli/plan/outputs.h"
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

Ruling judge(const Flags& flags, const CheckerCall& call, Files& files) {
  Console console(Console::Mode::recording);
  const auto rules = plan_rules(flags, console);
  const auto grade_file = [&](Author author, const std::string& path) {
    const GradePlan plan =
        plan_grading(flags, rules, Submission{author, path, call.case_sensitive});
    Grades grades = run_grading(plan_grading_job(flags, files, plan, {call.input}), plan, console);
    // A warning about the input means that the judge's data is faulty, so report a judge failure.
    if (!console.recorded_notes().empty()) throw Error(console.recorded_notes()[0]);
    return grades;
  };
  if (!call.answer.empty()) {
    const Grades jury = grade_file(Author::jury, call.answer);
    if (!jury.summary.all.all_missing() && !jury.first_failures.empty())
      throw Error("the jury's answer is wrong: " + jury.first_failures[0].described());
  }
  const Grades grades =
      grade_file(Author::contestant, files.is_missing(call.output) ? "/dev/null" : call.output);
  if (grades.first_failures.empty()) {
    return {Outcome::accepted, counted(grades.summary.all.games(), "correct answer")};
  }
  const FailedAnswer& first = grades.first_failures[0];
  return {first.grade && was_read(*first.grade) ? Outcome::wrong_answer : Outcome::wrong_format,
          first.described()};
}

int check(const Flags& flags, Console& /*console*/, Files& files) {
  const auto protocol = make_protocol(read_choice(flags, Flag::protocol).value_or("testlib"));
  const CheckerCall call = protocol->read_arguments(flags.arguments, flags.has(Flag::appes));
  if (!call.message_file.empty())
    Outputs(flags, files, {call.input, call.output, call.answer}).reserve(call.message_file);
  Ruling ruling;
  try {
    ruling = judge(flags, call, files);
  } catch (const std::runtime_error& error) {
    ruling = {Outcome::judge_failure, error.what()};
  }
  return protocol->report(ruling.outcome, without_controls(ruling.message));
}

// Reports an error as the judge's fault. Even a mistyped flag must not end in the usual exit code
// 2, which testlib reads as the contestant's fault.
int report_error(std::span<const std::string> words, std::string_view cause) {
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
          "Check a contestant's output, as an online judge's checker program",
          "ARG",
          flags_of({FlagGroup::game, FlagGroup::input, FlagGroup::result_text, FlagGroup::grading,
                    FlagGroup::running},
                   {Flag::protocol, Flag::testset, Flag::group, Flag::appes}),
          R"(Each judge system passes its own arguments:
  testlib  INPUT OUTPUT [ANSWER [REPORT [-appes]]]
  kattis   INPUT ANSWER FEEDBACK_DIR [WORD...], with the contestant's output on standard input
  cms      INPUT ANSWER OUTPUT [WORD...]

Examples:
  nimsum check --judge luogu-p1247 --accept any 01.in contestant.out 01.ans
  nimsum check --protocol kattis --layout counted -- 01.in 01.ans feedback < contestant.out)",
          check,
          OutputKind::nothing,
          report_error};
}

}  // namespace nimsum
