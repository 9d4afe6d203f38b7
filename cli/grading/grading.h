// The stage that `grade` and `check` share.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/grading/grade_plan.h"
#include "cli/pipeline/job.h"

namespace nimsum {

struct FailedAnswer {
  std::string file;
  std::string answers;  // their file, if they have one
  std::uint64_t case_number = 0;
  std::optional<Grade> grade;  // nothing for answers that are left over
  std::string reason;

  // Without its files.
  [[nodiscard]] std::string described() const;
};

inline constexpr std::size_t kFailuresKept = 10;

struct Grades {
  Summary summary;
  std::vector<FailedAnswer> first_failures;
  std::uint64_t skipped = 0;
  // Of the fields that either file may have for --by or --keep, those that no record has had.
  std::set<std::string> unseen_fields;
};

Grades run_grading(const Job& job, const GradePlan& plan, Console& console);

}  // namespace nimsum
