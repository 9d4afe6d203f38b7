#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

constexpr int kNoSuchCall = 77;

class Faults : public testing::Test {
 protected:
  Faults() {
    shell.output(
        "nimsum gen --count 9000 -o games.txt; nimsum solve games.txt -o answers\n"
        "for name in games.jsonl.gz games.csv games.piles; do nimsum convert games.txt -o $name; "
        "done\n"
        "mkdir folder; echo old > folder/out");
  }

  // Fails the first call, the second and so on, until the command makes no more. The blocks are
  // small enough for a second thread to start.
  void expect_clean_failures(const std::string& kind, const std::string& command,
                             int step = 1) const {
    const std::string whole = shell.output("nimsum " + command);
    int failures = 0;
    for (int n = 1;; n += step) {
      const Outcome outcome = shell.run("echo old > folder/out; TMPDIR=folder nimsum_faulty " +
                                        kind + " " + std::to_string(n) + " " + command +
                                        " -j 2 --block-size 30000 -o folder/out; code=$?; ls -A "
                                        "folder; head -c 4 folder/out; exit $code");
      if (outcome.code == kNoSuchCall) break;
      // A thread that was left without work may fail unnoticed, and the result is then whole.
      if (kind == "memory" && outcome.code == 0 && shell.read("folder/out") == whole) continue;
      ++failures;
      ASSERT_EQ(outcome.code, 2) << kind << n << command << outcome;
      ASSERT_THAT(outcome.err, MatchesRegex("nimsum: [^\n]+\n")) << kind << n << command;
      ASSERT_EQ(outcome.out, "out\nold\n") << kind << n << command;
    }
    EXPECT_GT(failures, 0);
  }

  const Shell shell;
};

TEST_F(Faults, EveryReadMayFail) {
  for (const char* command : {"solve games.txt", "solve games.jsonl.gz", "solve games.csv",
                              "solve games.piles", "solve $SOURCE/samples/formats/games.npy",
                              "grade games.txt --answers answers", "convert games.csv -q"}) {
    expect_clean_failures("read", command);
  }
}

TEST_F(Faults, EveryWriteMayFail) {
  for (const char* command :
       {"solve games.txt --to json", "convert games.txt --to piles", "gen --count 200000",
        "grade games.txt --answers answers", "deal 10 12", "table --upto 9"}) {
    expect_clean_failures("write", command);
  }
}

TEST_F(Faults, AllocationsMayFail) {
  const int step = kSanitized ? 3 : 23;
  for (const char* command : {"solve games.jsonl.gz", "grade games.txt --answers answers"})
    expect_clean_failures("memory", command, step);
}

// The first thread's writes are slowed down, so the second is sure to get a block.
TEST_F(Faults, TheSecondThreadMayFail) {
  const Outcome outcome = shell.run(
      "nimsum_faulty helper 1 solve games.txt -j 2 --block-size 2000 -o folder/out; echo $?; ls -A "
      "folder; cat folder/out");
  EXPECT_EQ(outcome.out, "2\nout\nold\n");
  EXPECT_EQ(outcome.err, "nimsum: folder/out: cannot write: No space left on device\n");
}

TEST_F(Faults, EveryAllocationForOneJsonGameMayFail) {
  shell.write("game.json", R"({"piles":[3,4,5]})");
  expect_clean_failures("memory", "solve game.json");
}

TEST_F(Faults, ShortAndInterruptedCallsChangeNothing) {
  for (const std::string file : {"games.txt", "games.jsonl.gz", "games.csv", "games.piles"}) {
    EXPECT_EQ(shell.output("nimsum_faulty short 7 solve " + file), shell.read("answers")) << file;
  }
}

TEST_F(Faults, FullDiskIsNamed) {
  const Outcome device = shell.run("nimsum solve games.txt > /dev/full");
  EXPECT_EQ(device.code, 2);
  EXPECT_EQ(device.err, "nimsum: standard output: cannot write: No space left on device\n");
  const Outcome quota = shell.run(
      "(ulimit -f 8; nimsum solve games.txt -o folder/out); echo $?; ls -A folder; cat folder/out");
  EXPECT_EQ(quota.out, "2\nout\nold\n");
}

TEST_F(Faults, ShrinkingFileIsNamed) {
  const Outcome outcome =
      shell.run("cp games.csv shrinking; nimsum_faulty shrink 2 solve shrinking");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, MatchesRegex("nimsum: shrinking:[^\n]*shrank[^\n]*\n"));
}

TEST_F(Faults, ErrorsAndSignalsLeaveTheOldFile) {
  EXPECT_EQ(shell.run("nimsum solve -o folder/out; ls -A folder; cat folder/out", "1 2\n3 x\n").out,
            "out\nold\n");
  for (const auto& [signal, code] :
       {std::pair<std::string, std::string>{"INT", "130"}, {"TERM", "143"}}) {
    EXPECT_EQ(shell
                  .run("set -m; rm -f feed; mkfifo feed; exec 3<> feed; echo 5 5 >&3\n"
                       "nimsum solve --layout lines feed -o folder/out &\n"
                       "until [[ $(ls -A folder) == *nimsum* ]]; do sleep 0.01; done\n"
                       "kill -" +
                       signal + " $!; wait $!; echo $?; ls -A folder; cat folder/out")
                  .out,
              code + "\nout\nold\n");
  }
}

TEST(Threads, StopAtOnceForAClosedPipe) {
  for (const std::string trap : {"", "trap '' PIPE; "}) {
    const Outcome outcome =
        Shell().run(trap + "yes 3 4 5 2> /dev/null | nimsum solve -j 3 | head -1");
    EXPECT_EQ(outcome.out, "win\t1:3->1\n");
    EXPECT_EQ(outcome.err, "");
  }
}

TEST(Threads, StopAtABadGameWhileTheAnswersStayOpen) {
  const Shell shell;
  shell.output(
      "(yes 4 2 | head -n 1000 || true; echo 4 0; yes 4 2 | head -n 3000 || true) > games");
  for (const std::string flags : {"-j 1", "-j 3 --block-size 2000"}) {
    const Outcome outcome = shell.run(
        "rm -f feed; mkfifo feed; exec 3<> feed; yes win | head -n 1000 >&3\n"
        "nimsum grade --game bash games --answers feed " +
        flags);
    EXPECT_THAT(outcome.err, HasSubstr("game 1001: the limit must be at least 1")) << flags;
  }
}

TEST(Threads, StopAtABadRecordWhileTheFeedStaysOpen) {
  const Shell shell;
  for (const std::string text :
       {"7 7\\n3 x\\n", "2\\n2 7 7\\n2 x\\n", R"({"piles":[7,7]}\n{"piles":[-1]}\n)",
        "[7,7]\\n[x]\\n", "piles\\n7 7\\nx\\n"}) {
    const Outcome outcome = shell.run("rm -f feed; mkfifo feed; exec 3<> feed; printf '" + text +
                                      "' >&3; nimsum solve -j 3 < feed");
    EXPECT_EQ(outcome.code, 2) << text;
    EXPECT_EQ(outcome.out, "lose\t-\n") << text;
  }
}

}  // namespace
}  // namespace nimsum::test
