#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace nimsum {

// How many cores this process can keep busy, by its affinity and its CPU quota.
std::size_t usable_cores();

// A container may see every core of its host, and be given the time of a few. This is the tightest
// quota of the process's control group and those above it, under cgroup v1 or v2, rounded up.
// `root` stands for / in tests.
std::optional<std::size_t> cores_by_quota(const std::string& root = "");

}  // namespace nimsum
