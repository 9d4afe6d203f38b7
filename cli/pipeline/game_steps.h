// The steps of an input that holds games. Its format's Reader gives those up to `stitch`, and the
// command's Stage gives the rest.
#pragma once

#include "cli/pipeline/job.h"
#include "cli/pipeline/steps.h"

namespace nimsum {

// What the inputs of a job have in common. The totals change only during a commit.
struct JobState {
  const Job& job;
  Console& console;
  const MakeStage& make_stage;
  Totals totals;
  std::uint64_t total_bytes = 0;  // 0 if unknown
};

// Opens and sniffs the input. Throws Error.
std::unique_ptr<InputSteps> open_games(JobState& shared, const std::string& path);

}  // namespace nimsum
