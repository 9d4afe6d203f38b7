#pragma once

#include "cli/grading/grade_plan.h"
#include "core/episodes/round.h"

namespace nimsum {

struct PlayPlan {
  GradePlan grading;
  Opponent opponent;
  bool with_prompt = false;
  bool with_file = false;
  bool with_errors = false;

  // The members that its rows can have, beside kept fields.
  [[nodiscard]] std::vector<std::string_view> columns() const;
};

// Plays one round of each record, and writes a JSON line for it. The references outlive the result.
std::unique_ptr<Stage> make_play_stage(const PlayPlan& plan, const InputFile& input, Sink& out);

}  // namespace nimsum
