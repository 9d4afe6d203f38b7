#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/flags/flags.h"
#include "cli/grading/tally.h"
#include "cli/pipeline/job.h"
#include "cli/plan/outputs.h"
#include "io/answers/replies/answer_fields.h"
#include "io/formats/common/reader.h"
#include "io/output/answer_style.h"

namespace nimsum {

// The validated settings for grading: where the answers are, how to read and grade them, and what
// to report.
struct GradePlan {
  std::shared_ptr<Rulebook> rules;
  AnswerStyle answers;
  GradeOptions options;
  PassingGrades passing;
  std::optional<PathPattern> answer_paths;  // unset if the answers are in the games' records
  FieldPaths answer_fields = answer_file_fields();
  // Whether answers are paired with games by id instead of in order.
  bool join = false;
  std::optional<Output> report;
  std::vector<std::string> report_columns;
  bool report_has_rule = false;
  bool explain = false;
  // The labels that --by groups the summary by.
  std::vector<std::string> by;
  bool summary_is_json = false;
  StatisticsOptions statistics;

  // The fields to read from the games' records.
  RequestedFields game_fields;

  // Returns whether this --by label can be computed when the records have no field of that name.
  [[nodiscard]] bool can_compute_label(std::string_view label) const;
};

// A file of answers that an online judge passes to the checker. It replaces --answers.
struct Submission {
  Author author;
  std::string path;
  bool case_sensitive = false;
};

// Both functions throw Error for bad usage.
GradePlan plan_grading(const Flags& flags, const std::shared_ptr<Rulebook>& rules,
                       const std::optional<Submission>& submission = std::nullopt);
Job plan_grading_job(const Flags& flags, Files& files, const GradePlan& plan,
                     std::vector<std::string> paths);

}  // namespace nimsum
