#pragma once

#include "cli/grading/grading.h"
#include "io/answers/answers.h"

namespace nimsum {

// What the workers of one input share. They write to the summary, the grades and the report only in
// `commit`.
struct GradeSetup {
  const GradePlan& plan;
  std::string path;
  bool has_fields;
  const FieldPath* answer;  // in the games' records
  std::string answers_path;
  Answers* answers;  // null if each record has its own
  Summary& summary;  // of this input alone
  Grades& grades;
  const std::unique_ptr<Sink>& report;
};

std::unique_ptr<Worker> make_grade_worker(const GradeSetup& setup);

}  // namespace nimsum
