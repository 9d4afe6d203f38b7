#include "cli/pipeline/helper_threads.h"

#include <sched.h>

#include <algorithm>
#include <system_error>

#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/stream/input.h"

namespace nimsum {
namespace {

// A container may see every core of its host, and be given the time of a few.
std::optional<std::size_t> cores_by_quota() {
  try {
    Input limits(open_file("/sys/fs/cgroup/cpu.max"));
    const std::vector<std::string_view> words = split_words(limits.peek(64), " \n");
    if (words.size() != 2) return std::nullopt;
    const Pile period = std::max<Pile>(number_or_throw(words[1], Spelling::json), 1);
    const std::optional<Pile> quota = read_digits(words[0]);
    return quota ? std::optional((*quota + period - 1) / period) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::size_t usable_cores() {
  cpu_set_t allowed{};
  const std::size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                ? static_cast<std::size_t>(CPU_COUNT(&allowed))
                                : std::thread::hardware_concurrency();
  return std::min(cores, cores_by_quota().value_or(cores));
}

}  // namespace

void HelperThreads::start(std::optional<std::size_t> wanted, const std::function<void()>& work) {
  const std::size_t threads = wanted ? *wanted : usable_cores();
  try {
    while (threads_.size() + 1 < threads) threads_.emplace_back(work);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace nimsum
