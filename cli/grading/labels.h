// Groups answers for --by. A label is an answer's value for one name in --by. It is either a field
// of the game's or the answer's record, or computed, as `pile-count` is.
#pragma once

#include <set>

#include "cli/grading/grade_plan.h"
#include "io/answers/answer_grader.h"
#include "io/batch/slice.h"

namespace nimsum {

// Finds the group of each answer, and tracks which requested fields occur. Each worker has its own.
class Labeller {
 public:
  // Both arguments must outlive this object. `file` is the path of the games.
  Labeller(const GradePlan& plan, const std::string& file)
      : plan_(plan), by_(plan.by), file_(file), watching_(plan.answer_paths.has_value()) {}

  // Returns the tally of the answer's group, and adds the group if it is new. The keys in `groups`
  // are provisional until `resolve_groups` is called at the end of the input.
  Tally& group_of(const Slice& slice, std::size_t i, const Graded& answer, Summary::Groups& groups);

  // Records which of the requested fields this game and its answer have, so that a mistyped field
  // name can be reported.
  void watch(const Batch& batch, std::size_t game, const Fields* answer) {
    if (watching_) remember_fields(batch, game, answer);
  }
  // Removes the fields that `watch` has seen from `unseen`, whose names must be in lower case.
  void remove_seen_fields(std::set<std::string>& unseen);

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

// Replaces the provisional keys of one input's groups with their final labels. If any record of the
// input has a field, its label is never computed: records without the field get the label "-".
Summary::Groups resolve_groups(Summary::Groups provisional);

}  // namespace nimsum
