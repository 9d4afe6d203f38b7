#pragma once

#include "cli/grading/grading.h"
#include "cli/system/child.h"
#include "core/generate/rounds.h"

namespace nimsum {

// Both are held in memory.
inline constexpr const char* kInputName = "<input>";
inline constexpr const char* kOutputName = "<output>";

// An input that the program gets wrong.
struct Counterexample {
  TestInput games;
  std::string cause;
  std::size_t culprit = 0;  // the first game with a wrong answer, as far as that is known
  ChildRun run;
  std::string input;
  std::string wanted;
};

// Runs a program on inputs, and grades its output as `check` would.
class Trials {
 public:
  // The job reads kInputName in this shape, and the plan grades kOutputName.
  Trials(Job job, GradePlan plan, GameShape shape, ChildRunner& runner);

  // Throws GameError for a game that nimsum cannot solve itself.
  std::optional<Counterexample> run(const TestInput& games);

 private:
  std::string spell_input(const TestInput& games);

  std::optional<FailedAnswer> grade(const std::string& output);

  Job job_;
  GradePlan plan_;
  GameShape shape_;
  ChildRunner& runner_;
};

}  // namespace nimsum
