// This folder turns parsed flags into plans: validated settings that the rest of the program uses
// without looking at flags again. Its functions throw Error for bad usage.
//
// This header plans how inputs are read (Job) and how results are formatted (Style). rules.h plans
// the game and its solver, games.h the positions to generate, and outputs.h the output files.
// values.h reads the value of a single flag, and typed_position.h handles piles given as arguments.
#pragma once

#include "cli/flags/command.h"
#include "cli/pipeline/job.h"
#include "cli/plan/rules.h"
#include "io/formats/formats.h"

namespace nimsum {

// Returns nullopt if the flag is absent or `auto`.
std::optional<Layout> plan_layout(const Flags& flags, Flag flag);
std::optional<Record> plan_record(const Flags& flags, Flag flag);
// Returns the paths given as arguments, or "-" for standard input if there are none.
std::vector<std::string> plan_inputs(const Flags& flags);
// Returns the record fields that --field, --extract and --keep ask for.
RequestedFields plan_requested_fields(const Flags& flags);

// The parts of a Job that the command chooses. `plan_job` fills in the rest from the flags.
struct JobRequest {
  std::shared_ptr<Rulebook> rules;
  std::vector<std::string> paths;
  RequestedFields requested;
  std::optional<InputShape> shape;
  bool independent_inputs = true;
  // The job only supports the command's main work, so it prints no --stats.
  bool auxiliary = false;
};

Job plan_job(const Flags& flags, Files& files, JobRequest request);

// `text` is whether results are written as text. If they are not, --win and --lose are ignored.
Style plan_style(const Flags& flags, const Game& game, bool text = true);

// Returns whether --keep all must also write the rule. That is so when the rule comes from flags or
// a script, since the copied fields might not state it.
bool keeps_rule_of_flags(const Flags& flags);
// Returns `columns`, followed by any other names that --keep lists.
std::vector<std::string> with_kept_names(const Flags& flags,
                                         std::span<const std::string_view> columns);
// Warns about each field of --keep that a result column of the same name replaces.
void note_kept_clashes(const Flags& flags, const FieldPaths& fields,
                       std::span<const std::string_view> results, Console& console);

}  // namespace nimsum
