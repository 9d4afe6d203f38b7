#pragma once

#include "cli/grading/grade_plan.h"
#include "io/answers/answer_grader.h"
#include "io/formats/json/json_results.h"
#include "io/formats/records/field_copier.h"

namespace nimsum {

// The members that a row of the report can have, beside kept fields.
std::vector<std::string_view> own_report_columns(const GradePlan& plan, bool with_errors);

// The members `grade` and `reason` of an object that is open.
void append_grade(const Graded& answer, Bytes& out);

// One thread's way from grades to the rows of --report.
class ReportRows {
 public:
  // The plan outlives this. `file` holds the games.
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
