// This folder holds the pipeline stages that grade answers, for `grade`, `check`, `stress` and
// `play`.
//
// `run_grading` runs a GradePlan (grade_plan.h) over the inputs. Its workers (grade_worker.h) count
// grades into a Summary (tally.h), group them for --by (labels.h) and write the rows of --report
// (report.h). play_worker.h and next_round.h play one round for each record, and protocol.h
// implements the checker protocols of online judges.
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
  std::string answers;  // the file of answers, or empty if there is none
  std::uint64_t case_number = 0;
  std::optional<Grade> grade;  // nullopt if the failure is that answers were left over
  std::string reason;

  // Returns the case number, grade and reason for a message, without the file names.
  [[nodiscard]] std::string described() const;
};

inline constexpr std::size_t kFailuresKept = 10;

// The outcome of grading all inputs.
struct Grades {
  Summary summary;
  std::vector<FailedAnswer> first_failures;
  std::uint64_t skipped = 0;
  // The fields, in lower case, that the user named but that no game or answer record had. They are
  // tracked only when there is a file of answers.
  std::set<std::string> unseen_fields;
};

Grades run_grading(const Job& job, const GradePlan& plan, Console& console);

}  // namespace nimsum
