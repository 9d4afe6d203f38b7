#include <gmock/gmock.h>

#include "cli/system/cores.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

// The quota in a made-up tree of /proc and /sys.
std::optional<std::size_t> quota_of(const std::string& groups, const std::string& mounts,
                                    const std::string& setup) {
  const Shell shell;
  shell.output("mkdir -p proc/self cg/a/b; " + setup);
  shell.write("proc/self/cgroup", groups);
  shell.write("proc/self/mountinfo", "1 0 8:1 / / rw - ext4 /dev/root rw\n" + mounts);
  return cores_by_quota(shell.output("echo -n $PWD"));
}

TEST(Cores, FollowTheTightestOfNestedV2Groups) {
  const std::string mount = "30 1 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw\n";
  EXPECT_EQ(quota_of("0::/a/b\n", mount,
                     "echo max 100000 > cg/a/b/cpu.max; echo 250000 100000 > cg/a/cpu.max; echo "
                     "800000 100000 > cg/cpu.max"),
            3U);
  EXPECT_EQ(quota_of("0::/\n", mount, "echo 50000 100000 > cg/cpu.max"), 1U);
  EXPECT_EQ(quota_of("0::/a\n", mount, "echo 1 1 > cg/a/b/cpu.max"), std::nullopt);
}

TEST(Cores, FollowAV1Quota) {
  const std::string files =
      "for d in cg cg/a; do echo 100000 > $d/cpu.cfs_period_us; done; echo -1 > "
      "cg/cpu.cfs_quota_us; echo 200000 > cg/a/cpu.cfs_quota_us";
  EXPECT_EQ(quota_of("5:cpuset:/x\n4:cpu,cpuacct:/a\n",
                     "30 1 0:26 / /cg rw - cgroup cgroup rw,cpu,cpuacct\n", files),
            2U);
  EXPECT_EQ(
      quota_of("4:cpu:/docker/1\n", "30 1 0:26 /docker/1 /cg/a ro - cgroup cgroup rw,cpu\n", files),
      2U);
  EXPECT_EQ(quota_of("4:cpu:/a\n", "30 1 0:26 / /cg rw - cgroup cgroup rw,cpuset\n", files),
            std::nullopt);
}

}  // namespace
}  // namespace nimsum::test
