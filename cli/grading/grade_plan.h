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

struct GradePlan {
  std::shared_ptr<Rulebook> rules;
  AnswerStyle answers;
  GradeOptions options;
  Passing passing;
  std::optional<PathPattern> answer_paths;  // without them, each record has its own answer
  FieldPaths answer_fields = answer_file_fields();
  bool join = false;
  std::optional<Output> report;
  std::vector<std::string> report_columns;
  bool report_has_rule = false;
  bool explain = false;
  std::vector<std::string> by;
  bool summary_is_json = false;
  Figures figures;

  RequestedFields of_games;

  // Whether --by can group by this name in records that have no such field.
  [[nodiscard]] bool derives(std::string_view label) const;
};

// A file of answers that a judge hands in, in place of --answers.
struct Submission {
  Author author;
  std::string path;
  bool case_sensitive = false;
};

// These throw Error for bad usage.
GradePlan plan_grading(const Flags& flags, const std::shared_ptr<Rulebook>& rules,
                       const std::optional<Submission>& submission = std::nullopt);
Job plan_grading_job(const Flags& flags, Files& files, const GradePlan& plan,
                     std::vector<std::string> paths);

}  // namespace nimsum
