// Files that another program changes while they are read.
#include <gmock/gmock.h>

#include "core/base/format.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::MatchesRegex;

class ChangingFiles : public testing::Test {
 protected:
  ChangingFiles() {
    shell.output(
        "nimsum gen --count 200000 --layout lines --pile-count 5 --size 100..999 -o old.txt\n"
        "tr 12345 23451 < old.txt > new.txt\n"
        "for age in old new; do for format in jsonl csv piles; do\n"
        "  nimsum convert --layout lines $age.txt -o $age.$format\n"
        "done; done\n"
        "nimsum solve --layout lines old.txt -o answers");
  }

  // The results fill a pipe, which holds the program near the start of the file until `change` is
  // done.
  [[nodiscard]] Outcome solve_during(const std::string& change, const std::string& format,
                                     int threads) const {
    return shell.run(str::format(
        "cp old.{0} games; touch -d yesterday games; new=new.{0}\n"
        "nimsum solve --layout lines games -j {1} | {{ read -r first; {2}; echo \"$first\"; "
        "cat; }}; exit ${{PIPESTATUS[0]}}",
        format, threads, change));
  }

  void expect_error(const std::string& change, const std::string& cause) const {
    for (const char* format : {"txt", "jsonl", "csv", "piles"}) {
      for (const int threads : {1, 2}) {
        const Outcome outcome = solve_during(change, format, threads);
        EXPECT_EQ(outcome.code, 2) << change << format << threads;
        EXPECT_THAT(outcome.err, MatchesRegex("nimsum: games:[0-9:]+ game [0-9]+: the file " +
                                              cause + " while it was read\n"));
        EXPECT_TRUE(shell.read("answers").starts_with(outcome.out)) << change << format << threads;
      }
    }
  }

  const Shell shell;
};

TEST_F(ChangingFiles, OneThatShrinksIsAnErrorOnAnyThreads) {
  expect_error(": > games", "shrank");
  expect_error("truncate -s -20 games", "shrank");
}

TEST_F(ChangingFiles, OneThatIsRewrittenIsAnErrorOnAnyThreads) {
  expect_error("dd if=$new of=games conv=notrunc status=none", "changed");
  expect_error("cat $new $new 1<> games", "changed");
}

TEST_F(ChangingFiles, OneThatGrowsOrIsRemovedIsReadWhole) {
  const std::string answers = shell.read("answers");
  const Outcome grown = solve_during("echo 7 7 >> games", "txt", 1);
  EXPECT_EQ(grown.err, "");
  EXPECT_TRUE(grown.out == answers + "lose\t-\n");
  const Outcome removed = solve_during("chmod 400 games; rm -f games", "txt", 1);
  EXPECT_EQ(removed.err, "");
  EXPECT_TRUE(removed.out == answers);
}

TEST_F(ChangingFiles, OneThatCannotBeMappedIsReadOnAnyThreads) {
  for (const std::string file : {"old.txt -j 1", "old.txt -j 2", "old.piles -j 2"}) {
    EXPECT_TRUE(shell.output("nimsum_faulty map 1 solve --layout lines " + file) ==
                shell.read("answers"))
        << file;
  }
}

}  // namespace
}  // namespace nimsum::test
