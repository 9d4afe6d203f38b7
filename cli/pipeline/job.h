#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/pipeline/stage.h"
#include "cli/system/console.h"
#include "cli/system/files.h"

namespace nimsum {

// The inputs of a command, and how to read them.
struct Job {
  Files& files;
  std::vector<std::string> paths;
  ReadOptions read;
  bool one_thread = false;  // though the pool may have more
  bool stats = false;
  bool independent_inputs = true;    // or else their stages are made and joined in order
  bool one_input_at_a_time = false;  // since making a stage may wait, as for a named pipe
};

struct Totals {
  std::uint64_t games = 0;
  std::uint64_t skipped = 0;  // under --keep-going
  std::uint64_t piles = 0;
  std::uint64_t bytes = 0;
};

void print_stats(const Totals& totals, Console& console);

using MakeStage = std::function<std::unique_ptr<Stage>(const InputFile&)>;

// Takes every input through a stage. Throws Error once all that comes before it is committed.
Totals run_job(const Job& job, Console& console, const MakeStage& make_stage);

}  // namespace nimsum
