// Turning flags, once, into validated plans. Anything here throws Error for bad usage.
#pragma once

#include "cli/flags/command.h"
#include "cli/pipeline/job.h"
#include "cli/plan/rules.h"
#include "io/formats/formats.h"

namespace nimsum {

// Nothing for `auto`.
std::optional<Layout> plan_layout(const Flags& flags, Flag flag);
std::optional<Record> plan_record(const Flags& flags, Flag flag);
// The arguments, or else standard input.
std::vector<std::string> plan_inputs(const Flags& flags);
// By --field, --extract and --keep.
RequestedFields plan_requested_fields(const Flags& flags);

// What a command settles itself about its job. The flags give the rest.
struct JobRequest {
  std::shared_ptr<Rulebook> rules;
  std::vector<std::string> paths;
  RequestedFields requested;
  std::optional<InputShape> shape;
  bool independent_inputs = true;
  bool in_background =
      false;  // it only serves the command's real work, and has no --stats of its own
};

Job plan_job(const Flags& flags, Files& files, JobRequest request);

// Templates count only for results in text.
Style plan_style(const Flags& flags, const Game& game, bool text = true);

// Whether --keep all must also write the rule, because flags gave it and the records may not.
bool keeps_rule_of_flags(const Flags& flags);
// These columns, and then any others that --keep names.
std::vector<std::string> with_kept_names(const Flags& flags,
                                         std::span<const std::string_view> columns);
// Says which of the fields that --keep names give way to results of the same name.
void note_kept_clashes(const Flags& flags, const FieldPaths& fields,
                       std::span<const std::string_view> results, Console& console);

}  // namespace nimsum
