#include "cli/system/cores.h"

#include <sched.h>

#include <algorithm>
#include <thread>

#include "core/base/format.h"
#include "io/base/ascii.h"
#include "io/base/error.h"
#include "io/base/number.h"
#include "io/stream/input.h"

namespace nimsum {
namespace {

// Returns an empty string if the file cannot be read.
std::string contents_of(const std::string& path) {
  try {
    return std::string(Input(open_file(path)).peek(SIZE_MAX));
  } catch (const Error&) {
    return {};
  }
}

bool lists_cpu(std::string_view controllers) {
  return std::ranges::count(split_words(controllers, ","), "cpu") > 0;
}

struct Mount {
  std::string_view top;  // the cgroup at the root of the mount
  std::string_view point;
  bool version2;
};

// Parses a line of /proc/self/mountinfo: `ID PARENT DEVICE TOP POINT ... - TYPE SOURCE OPTIONS`.
// Returns nullopt unless it mounts a cgroup hierarchy that can limit the CPU.
std::optional<Mount> cpu_mount_in(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line, " ");
  if (words.size() < 8) return std::nullopt;
  const std::string_view type = words[words.size() - 3];
  if (type != "cgroup2" && (type != "cgroup" || !lists_cpu(words.back()))) return std::nullopt;
  return Mount{words[3], words[4], type == "cgroup2"};
}

// Returns this process's cgroup from the text of /proc/self/cgroup. Each line is
// `ID:CONTROLLERS:PATH`, where CONTROLLERS is empty for v2.
std::string_view own_group(std::string_view groups, bool version2) {
  for (std::string_view line : split_words(groups, "\n")) {
    line.remove_prefix(line.find(':') + 1);
    const std::string_view controllers = line.substr(0, line.find(':'));
    if (version2 ? controllers.empty() : lists_cpu(controllers))
      return line.substr(line.find(':') + 1);
  }
  return {};
}

// Returns nullopt if the cgroup has no quota, which v2 writes as `max` and v1 as -1.
std::optional<std::size_t> quota_in(const std::string& folder, bool version2) {
  const std::string text = version2 ? contents_of(folder + "/cpu.max")
                                    : contents_of(folder + "/cpu.cfs_quota_us") +
                                          contents_of(folder + "/cpu.cfs_period_us");
  const std::vector<std::string_view> words = split_words(text, " \n");
  if (words.size() != 2) return std::nullopt;
  const Pile quota = read_digits(words[0]).value_or(0);
  const Pile period = read_digits(words[1]).value_or(0);
  return quota == 0 || period == 0 ? std::nullopt : std::optional((quota + period - 1) / period);
}

}  // namespace

std::optional<std::size_t> cores_by_quota(const std::string& root) {
  const std::string groups = contents_of(root + "/proc/self/cgroup");
  const std::string mounts = contents_of(root + "/proc/self/mountinfo");
  std::optional<std::size_t> least;
  for (const std::string_view line : split_words(mounts, "\n")) {
    const std::optional<Mount> mount = cpu_mount_in(line);
    if (!mount) continue;
    // In a container, the root of the mount is often the container's own cgroup, so make the path
    // relative to that root.
    std::string_view below = own_group(groups, mount->version2);
    if (mount->top != "/")
      below = below.starts_with(mount->top) ? below.substr(mount->top.size()) : "";
    while (true) {
      const auto cores =
          quota_in(str::format("{}{}{}", root, mount->point, below), mount->version2);
      if (cores) least = std::min(*cores, least.value_or(*cores));
      if (below.find('/') == std::string_view::npos) break;
      below = below.substr(0, below.rfind('/'));
    }
  }
  return least;
}

std::size_t usable_cores() {
  cpu_set_t allowed{};
  const std::size_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                ? static_cast<std::size_t>(CPU_COUNT(&allowed))
                                : std::thread::hardware_concurrency();
  return std::min(cores, cores_by_quota().value_or(cores));
}

}  // namespace nimsum
