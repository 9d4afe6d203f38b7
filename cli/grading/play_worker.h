#pragma once

#include "cli/grading/grade_plan.h"
#include "core/episodes/round.h"

namespace nimsum {

// The settings of `play` when it reads replies from records.
struct PlayPlan {
  GradePlan grading;
  Opponent opponent;
  bool with_prompt = false;
  bool with_file = false;
  bool with_errors = false;

  // Returns the names of the members that an output row can have, apart from the fields of --keep.
  [[nodiscard]] std::vector<std::string_view> columns() const;
};

// Returns a stage that plays one round for each record, and writes a JSON line for it. The
// arguments must outlive the stage.
std::unique_ptr<Stage> make_play_stage(const PlayPlan& plan, const InputFile& input, Sink& out);

}  // namespace nimsum
