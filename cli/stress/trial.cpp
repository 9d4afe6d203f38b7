#include "cli/stress/trial.h"

#include <cstring>

#include "core/base/format.h"
#include "io/formats/formats.h"
#include "io/formats/position_writer.h"

namespace nimsum {
namespace {

// Returns an empty string if the program exited normally with code 0.
std::string why_run_failed(const ChildRun& run) {
  using enum ChildRun::End;
  if (run.end == timed_out) return "it ran past the time limit";
  if (run.end == flooded) return "it floods its output";
  if (run.end == killed)
    return str::format("it crashed with signal {} ({})", run.code, ::strsignal(run.code));
  return run.code == 0 ? "" : str::format("it crashed with exit code {}", run.code);
}

}  // namespace

Trials::Trials(Job job, GradePlan plan, GameShape shape, ChildRunner& runner)
    : job_(std::move(job)), plan_(std::move(plan)), shape_(std::move(shape)), runner_(runner) {}

std::string Trials::format_input(const TestInput& games) {
  const std::string& text = job_.files.in_memory(kInputName);
  shape_.count = games.size();
  PositionWriter out(
      text_format().write_games(job_.files.create(kInputName, text_format()), shape_),
      shape_.default_game);
  for (const OwnedPosition& game : games) out.add(game);
  out.finish();
  return text;
}

std::optional<FailedAnswer> Trials::grade(const std::string& output) {
  job_.files.in_memory(kOutputName) = output;
  Console silent(Console::Mode::recording);
  const Grades grades = run_grading(job_, plan_, silent);
  return grades.first_failures.empty() ? std::nullopt : std::optional(grades.first_failures[0]);
}

std::optional<Counterexample> Trials::run(const TestInput& games) {
  constexpr std::size_t kSpareOutput = std::size_t{1} << 20;
  const auto writer = text_format().write_results({plan_.answers.style, kInputName});
  Counterexample found{
      .games = games,
      .input = format_input(games),
      .wanted = solve_to_text(shape_.default_game, games, plan_.answers.style, *writer)};
  found.run = runner_.run(found.input, kSpareOutput + 8 * found.wanted.size());
  found.cause = why_run_failed(found.run);
  const std::optional<FailedAnswer> failure = grade(found.run.output);
  if (failure && failure->grade) found.culprit = failure->case_number - 1;
  if (failure && found.cause.empty()) found.cause = failure->described();
  return found.cause.empty() ? std::nullopt : std::optional(std::move(found));
}

}  // namespace nimsum
