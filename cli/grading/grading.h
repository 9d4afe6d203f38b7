// The stage that `grade` and `check` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/flags/flags.h"
#include "cli/grading/tally.h"
#include "cli/pipeline/job.h"
#include "cli/system/paths.h"

namespace nimsum {

struct GradePlan {
  AnswerStyle answers;
  GradeOptions options;
  std::optional<PathPattern> answer_paths;  // without them, each record has its own answer
  std::optional<PathPattern> report;
  std::optional<std::string> by;
  // A contestant's output is never unpacked, must follow the templates if there are any, and is
  // not read to its end.
  bool contestant = false;
};

// The parts that both commands have flags for.
GradePlan plan_grading(const Flags& flags, const ReadOptions& read);

struct FailedAnswer {
  std::string file;
  std::string answers;  // their file, if they have one
  std::uint64_t case_number = 0;
  std::optional<Grade> grade;  // nothing for answers that are left over
  std::string reason;
};

inline constexpr std::size_t kFailuresKept = 10;

struct Grades {
  Summary summary;
  std::vector<FailedAnswer> first_failures;
  std::uint64_t skipped = 0;
};

Grades run_grading(Job job, const GradePlan& plan, Console& console);

}  // namespace nimsum
