// The fields that --by and --keep name, which a game's record or its answer's may have.
#pragma once

#include <set>

#include "cli/grading/grade_plan.h"
#include "io/answers/answer_grader.h"
#include "io/batch/slice.h"

namespace nimsum {

// One thread's way to the group of each answer.
class Labeller {
 public:
  // Both outlive this. `file` holds the games.
  Labeller(const GradePlan& plan, const std::string& file)
      : plan_(plan), by_(plan.by), file_(file), watching_(plan.answer_paths.has_value()) {}

  // The groups have provisional keys, until `resolve_groups` has seen those of the whole input.
  Tally& group_of(const Slice& slice, std::size_t i, const Graded& answer, Summary::Groups& groups);

  // Remembers which of the named fields these records have, so that a mistyped one can be told.
  void watch(const Batch& batch, std::size_t game, const Fields* answer) {
    if (watching_) remember_fields(batch, game, answer);
  }
  // Takes those out of a set of names in lower case.
  void strike_off(std::set<std::string>& unseen);

 private:
  std::optional<std::string_view> own_label(const Slice& slice, std::size_t i, const Graded& answer,
                                            std::size_t field);
  [[nodiscard]] std::string computed_label(std::string_view name, const Slice& slice,
                                           const Graded& answer) const;
  void remember_fields(const Batch& batch, std::size_t game, const Fields* answer);

  const GradePlan& plan_;
  const std::vector<std::string>& by_;
  const std::string& file_;
  bool watching_;
  std::set<std::string> seen_;
  Bytes key_;
  Bytes scratch_;
};

// Gives the groups of one input their labels. If any of its records has a field, that field is
// never computed: the records without it have the label "-".
Summary::Groups resolve_groups(Summary::Groups provisional);

}  // namespace nimsum
