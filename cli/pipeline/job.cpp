#include "cli/pipeline/job.h"

#include "cli/pipeline/game_steps.h"
#include "cli/pipeline/scheduler.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {

void print_stats(const Totals& totals, Console& console) {
  const double seconds = console.seconds();
  const auto rate = [seconds](std::uint64_t count) {
    return static_cast<double>(count) / seconds / 1e6;
  };
  console.message(str::format(
      "{}, {}, {} in {:.3f} s: {:.2f} million games/s, {:.1f} million piles/s, {:.1f} MB/s",
      counted(totals.games, "game"), counted(totals.piles, "pile"), counted(totals.bytes, "byte"),
      seconds, rate(totals.games), rate(totals.piles), rate(totals.bytes)));
}

Totals run_job(const Job& job, Console& console, const MakeStage& make_stage) {
  JobState shared{job, console, make_stage};
  bool all_known = true;
  for (const std::string& path : job.paths) {
    const std::optional<std::uint64_t> size = job.files.size_of(path);
    shared.total_bytes += size.value_or(0);
    all_known = all_known && size;
    if (!size && is_terminal_input(path)) console.hide_progress();
  }
  if (!all_known) shared.total_bytes = 0;

  run_steps(job, [&shared](const std::string& path) { return open_games(shared, path); });
  console.clear_progress();
  if (job.stats) print_stats(shared.totals, console);
  return shared.totals;
}

}  // namespace nimsum
