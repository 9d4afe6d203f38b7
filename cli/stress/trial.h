// This folder holds the parts of the `stress` command, which looks for an input that a solution
// gets wrong. Trials runs the program under test on one input and grades its output, and shrink.h
// reduces a failing input to a small one. formula.h is the command's other mode, which tests a
// script's formula against the script's own rule.
#pragma once

#include "cli/grading/grading.h"
#include "cli/system/child.h"
#include "core/generate/rounds.h"

namespace nimsum {

// The paths of the in-memory files that hold the tested program's input and output.
inline constexpr const char* kInputName = "<input>";
inline constexpr const char* kOutputName = "<output>";

// An input that the program gets wrong.
struct Counterexample {
  TestInput games;
  std::string cause;
  std::size_t culprit = 0;  // index of the first game with a wrong answer, or 0 if unknown
  ChildRun run;
  std::string input;
  // The output that nimsum expects.
  std::string wanted;
};

// Runs a program on inputs, and grades its output as `check` would.
class Trials {
 public:
  // `job` must read kInputName, and `plan` must take its answers from kOutputName. Inputs are
  // written in `shape`.
  Trials(Job job, GradePlan plan, GameShape shape, ChildRunner& runner);

  // Returns nullopt if the program passes. Throws GameError for a game that nimsum cannot solve.
  std::optional<Counterexample> run(const TestInput& games);

 private:
  std::string format_input(const TestInput& games);

  std::optional<FailedAnswer> grade(const std::string& output);

  Job job_;
  GradePlan plan_;
  GameShape shape_;
  ChildRunner& runner_;
};

}  // namespace nimsum
