#include "cli/pipeline/job.h"

#include <algorithm>

#include "cli/pipeline/helper_threads.h"
#include "cli/pipeline/pipeline.h"
#include "cli/pipeline/turnstile.h"
#include "cli/system/paths.h"
#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

// A file of one block cannot be shared among threads, so each thread takes whole files.
void run_side_by_side(JobState& shared, std::span<const std::string> paths) {
  std::atomic<std::size_t> next = 0;
  Turnstile order;
  std::exception_ptr error;
  const auto work = [&] {
    for (std::size_t i = next++; i < paths.size(); i = next++) {
      try {
        if (!run_pipeline(shared, paths[i], 1, [&] { return order.wait(i); })) return;
        order.pass();
      } catch (...) {
        if (!order.wait(i)) return;
        error = std::current_exception();
        return order.close();
      }
    }
  };
  {
    HelperThreads helpers;
    helpers.start(shared.job.threads, work);
    work();
  }
  if (error) std::rethrow_exception(error);
}

}  // namespace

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
  std::vector<bool> small;
  bool all_known = true;
  for (const std::string& path : job.paths) {
    const std::optional<std::uint64_t> size = job.files.size_of(path);
    small.push_back(job.independent_inputs && path != "-" && size && *size < kBlockSize);
    shared.total_bytes += size.value_or(0);
    all_known = all_known && size;
    if (!size && is_terminal_input(path)) console.hide_progress();
  }
  if (!all_known) shared.total_bytes = 0;

  for (std::size_t i = 0, end = 0; i < job.paths.size(); i = end) {
    for (end = i + 1; end < small.size() && small[i] && small[end];) ++end;
    if (end - i > 1) {
      run_side_by_side(shared, std::span(job.paths).subspan(i, end - i));
    } else {
      run_pipeline(shared, job.paths[i], job.threads, [] { return true; });
    }
  }
  console.clear_progress();
  if (job.stats) print_stats(shared.totals, console);
  return shared.totals;
}

}  // namespace nimsum
