#pragma once

#include "cli/grading/answers.h"

namespace nimsum {

// What the workers of one input share. They take turns with the last three.
struct GradeSetup {
  const GradePlan& plan;
  std::string path;
  bool has_fields;
  const FieldPath* answer;  // in the games' records
  std::string answers_path;
  Answers* answers;  // null if each record has its own
  Grades& grades;
  const std::unique_ptr<Sink>& report;
};

std::unique_ptr<Worker> make_grade_worker(const GradeSetup& setup);

// Throws GameError if piles may be listed in any order, and the game's order matters.
void check_order(const Game& game, const GradeOptions& options);

}  // namespace nimsum
