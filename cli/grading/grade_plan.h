#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/flags/flags.h"
#include "cli/grading/tally.h"
#include "cli/system/paths.h"
#include "io/formats/contract/reader.h"
#include "io/spelling/answer_style.h"

namespace nimsum {

struct GradePlan {
  AnswerStyle answers;
  GradeOptions options;
  Passing passing;
  std::optional<PathPattern> answer_paths;  // without them, each record has its own answer
  FieldPaths answer_fields = FieldPaths::of_answers();
  bool join = false;
  std::optional<PathPattern> report;
  bool explain = false;
  std::vector<std::string> by;
  std::string by_as_one;  // all of --by, since a field may have commas in its name; or empty

  // A contestant's output is never unpacked, must follow the templates if there are any, and is
  // not read to its end.
  bool contestant = false;
};

// Throws Error for bad usage.
GradePlan plan_grading(const Flags& flags, const ReadOptions& read);

// Whether --by can group by this name in records that have no such field.
bool is_derived_label(std::string_view name);

}  // namespace nimsum
