#pragma once

#include "cli/grading/grading.h"
#include "cli/system/child.h"
#include "core/generate/recipe.h"

namespace nimsum {

using TestInput = std::vector<OwnedPosition>;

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
  // The job tells how to read an input of this shape.
  Trials(Job job, GradePlan plan, GameShape shape, ChildRunner& runner);

  // Throws GameError for a game that nimsum cannot solve itself.
  std::optional<Counterexample> run(const TestInput& games);

 private:
  std::string spell_input(const TestInput& games);
  [[nodiscard]] std::string spell_answers(const TestInput& games) const;
  std::optional<FailedAnswer> grade(const std::string& output);

  Job job_;
  GradePlan plan_;
  GameShape shape_;
  ChildRunner& runner_;
};

}  // namespace nimsum
