// The pipeline steps for an input of games. The format's Reader implements the steps up to
// `stitch`, and the command's Stage implements the rest.
#pragma once

#include "cli/pipeline/job.h"
#include "cli/pipeline/steps.h"

namespace nimsum {

// The state that all inputs of a job share. `totals` changes only in the commit step.
struct JobState {
  const Job& job;
  Console& console;
  const MakeStage& make_stage;
  Totals totals;
  std::uint64_t total_bytes = 0;  // the combined size of the inputs, or 0 if unknown
};

// Opens the input and detects its format. Throws Error.
std::unique_ptr<InputSteps> open_games(JobState& shared, const std::string& path);

}  // namespace nimsum
