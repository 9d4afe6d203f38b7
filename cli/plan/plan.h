// Turning flags, once, into validated plans. Anything here throws Error for bad usage.
#pragma once

#include "cli/flags/command.h"
#include "cli/pipeline/job.h"
#include "io/formats/formats.h"

namespace nimsum {

Engine plan_engine(const Flags& flags, Console& console);
std::shared_ptr<Rulebook> plan_rules(const Flags& flags, Engine engine, Console& console);
// Nothing for `auto`.
std::optional<Layout> plan_layout(const Flags& flags, Flag flag);
std::optional<Record> plan_record(const Flags& flags, Flag flag);
// The arguments are its inputs.
Job plan_job(const Flags& flags, Console& console, Files& files);

// Templates count only for results in text.
Style plan_style(const Flags& flags, const Game& game, bool text = true);

// Says which of the fields that --keep names give way to results of the same name.
void note_kept_clashes(const Flags& flags, std::span<const std::string_view> results,
                       Console& console);

// By --to, --json or the ending of -o.
const Format& plan_format(const Flags& flags, Writes writes);

}  // namespace nimsum
