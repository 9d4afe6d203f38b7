#pragma once

#include "cli/grading/grade_plan.h"
#include "io/answers/answer_grader.h"
#include "io/formats/json/json_results.h"
#include "io/formats/records/field_copier.h"

namespace nimsum {

// Returns the names of the members that a report row can have, apart from the fields of --keep.
std::vector<std::string_view> own_report_columns(const GradePlan& plan, bool with_errors);

// Appends the members `grade` and `reason` to an unfinished JSON object that already has a member.
void append_grade(const Graded& answer, Bytes& out);

// Formats graded answers as the JSON Lines rows of --report. Each worker has its own.
class ReportRows {
 public:
  // The plan must outlive this object. `file` is the path of the games.
  ReportRows(const GradePlan& plan, const std::string& file);

  void append_row(const Graded& answer, const Slice& slice, std::size_t i, Bytes& out);
  void append_error(const Batch& batch, std::size_t game, std::string_view cause, Bytes& out);

 private:
  void close_row(const Batch& batch, std::size_t game, const Graded* answer, Bytes& out);

  const GradePlan& plan_;
  JsonResults expected_;
  JsonOpener opener_;
  KeptMembers kept_;
  FieldCopier copier_;
  MemberColumn kept_of_answer_;
};

}  // namespace nimsum
