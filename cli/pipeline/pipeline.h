// The ordered pipeline for one input:
//
//   cut (serial) -> decode -> frame and join (serial) -> process -> commit (serial)
//
// Each thread takes a block through all the steps, so the block stays in that core's cache.
#pragma once

#include "cli/pipeline/job.h"

namespace nimsum {

// What the inputs of a job have in common. The totals change only during a commit.
struct JobState {
  const Job& job;
  Console& console;
  const MakeStage& make_stage;
  Totals totals;
  std::uint64_t total_bytes = 0;  // 0 if unknown
};

// `wait_for_earlier_inputs` is called before anything is written. If it gives false, so does this.
bool run_pipeline(JobState& shared, const std::string& path, std::optional<std::size_t> threads,
                  const std::function<bool()>& wait_for_earlier_inputs);

}  // namespace nimsum
