#pragma once

#include "core/base/fast_path.h"

namespace nimsum {

// How often `work` takes the path on this thread.
template <class Work>
std::uint64_t count_fast_path(FastPath path, Work work) {
  const std::uint64_t before = times_taken(path);
  work();
  return times_taken(path) - before;
}

}  // namespace nimsum
