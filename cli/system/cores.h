#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace nimsum {

// Returns the number of cores that this process can use, given its CPU affinity and quota.
std::size_t usable_cores();

// Returns the CPU quota in cores, rounded up, or nullopt if there is none. A container may see
// every core of its host but get the time of only a few. The result is the smallest quota of the
// process's cgroup (v1 or v2) and its ancestors. Tests pass `root` to replace the directory /.
std::optional<std::size_t> cores_by_quota(const std::string& root = "");

}  // namespace nimsum
