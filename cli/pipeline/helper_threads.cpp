#include "cli/pipeline/helper_threads.h"

#include <system_error>

#include "cli/system/cores.h"

namespace nimsum {

void HelperThreads::start(std::optional<std::size_t> wanted, const std::function<void()>& work) {
  const std::size_t threads = wanted ? *wanted : usable_cores();
  try {
    while (threads_.size() + 1 < threads) threads_.emplace_back(work);
  } catch (const std::system_error&) {
    return;
  }
}

}  // namespace nimsum
