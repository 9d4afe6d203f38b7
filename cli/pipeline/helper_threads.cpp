#include "cli/pipeline/helper_threads.h"

#include <system_error>

#include "cli/system/cores.h"
#include "io/base/thread.h"

namespace nimsum {

std::size_t thread_count(std::optional<std::size_t> wanted) {
  return wanted ? *wanted : usable_cores();
}

void HelperThreads::start(std::optional<std::size_t> wanted, const std::function<void()>& work) {
  const std::size_t threads = thread_count(wanted);
  // A thread that could not be stored would be joined at once, while it waits for this one.
  threads_.reserve(threads);
  try {
    while (threads_.size() + 1 < threads) threads_.push_back(start_thread(work));
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace nimsum
