// The pipeline reads a command's inputs in blocks, processes the blocks in parallel, and writes the
// results in input order. A command describes its inputs as a Job and its work as a Stage
// (stage.h), and calls `run_job`.
//
// steps.h defines the steps that each block goes through. game_steps.h implements them for games,
// and validation.h implements them for `validate`. scheduler.h runs the steps on the thread pool.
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
  bool one_thread = false;  // use one thread even if the pool has more
  bool stats = false;
  // Set this to false if the inputs share state, such as one file of answers. The stage of an input
  // is then made, and given its games, only after those of all earlier inputs.
  bool independent_inputs = true;
  bool one_input_at_a_time = false;  // set if making a stage may block, as on a named pipe
};

struct Totals {
  std::uint64_t games = 0;
  std::uint64_t skipped = 0;  // bad games that --keep-going skipped
  std::uint64_t piles = 0;
  std::uint64_t bytes = 0;
};

void print_stats(const Totals& totals, Console& console);

using MakeStage = std::function<std::unique_ptr<Stage>(const InputFile&)>;

// Runs every input through its own stage. If an error occurs, commits everything that precedes it
// in the input and then throws Error.
Totals run_job(const Job& job, Console& console, const MakeStage& make_stage);

}  // namespace nimsum
