#pragma once

#include "cli/grading/grading.h"
#include "io/answers/answers.h"

namespace nimsum {

// The state that the workers of one input share. Workers modify `summary`, `grades` and `report`
// only in the pipeline's ordered steps.
struct GradeSetup {
  const GradePlan& plan;
  std::string path;
  bool has_fields;
  const FieldPath* answer;  // the path of the answer within a game's record
  std::string answers_path;
  Answers* answers;  // null if the answers are in the games' records
  Summary& summary;  // covers this input only
  Grades& grades;
  const std::unique_ptr<Sink>& report;
};

// Returns a worker that grades the answers to a batch, counts the grades and writes report rows.
std::unique_ptr<Worker> make_grade_worker(const GradeSetup& setup);

}  // namespace nimsum
