// Where output goes, and that none of it is lost or mixed up.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

TEST(Output, GoesWhereAUserExpects) {
  const Shell shell;
  shell.write("game", "7 7\n");
  EXPECT_EQ(shell.output("echo first > log; nimsum solve game -o /dev/stdout >> log; cat log"),
            "first\nlose\t-\n");
  EXPECT_EQ(shell.output("mkfifo pipe; cat pipe & nimsum solve game -o pipe; wait; test -p pipe"),
            "lose\t-\n");
  EXPECT_EQ(shell.output("echo old > real; chmod 600 real; ln -s real link; nimsum solve game -o "
                         "link; test -L link; stat -c %a real; cat real"),
            "600\nlose\t-\n");
  EXPECT_EQ(shell.output("ln -s new dangling; nimsum solve game -o dangling; cat new"),
            "lose\t-\n");
  for (const char* command :
       {"game -o game", "game -o ./{stem}", "-o game < game", "game >> game", "game -o alias"}) {
    EXPECT_THAT(shell.run(std::string("ln -sf game alias; nimsum solve ") + command).err,
                HasSubstr("replace an input"))
        << command;
    EXPECT_EQ(shell.read("game"), "7 7\n");
  }
}

TEST(Output, NeverGoesToOneFileTwice) {
  const Shell shell;
  shell.output(R"(echo 3 4 | tee a.in a.txt b.in > c.in; echo '{"piles":[1],"answer":"win"}' > r
                  ln -s . here; ln -s a.out b.out; : > old; ln old hard)");
  for (const std::string command :
       {"solve a.in $PWD/a.txt -o {stem}.out", "solve a.in here/a.txt -o {stem}.out",
        "solve a.in b.in -o {stem}.out", "grade r --report old -o hard",
        "grade r --report new > new", "grade r --report /dev/stdout -o new >> new"}) {
    EXPECT_THAT(shell.run("nimsum " + command).err, HasSubstr("two outputs")) << command;
  }
  EXPECT_EQ(shell.output("nimsum grade r --report - --json > both; wc -l < both"), "2\n");
}

TEST(Output, KeepsTheModeAndOwnerOfTheFileItReplaces) {
  EXPECT_EQ(Shell().output(R"sh(echo old > out; chown 12:34 out 2> /dev/null || true; chmod 2751 out
                              before=$(stat -c '%a %u %g' out); echo 7 7 | nimsum solve -o out
                              test "$before" = "$(stat -c '%a %u %g' out)"; cat out)sh"),
            "lose\t-\n");
}

TEST(Output, SurvivesClosedStandardStreams) {
  const Shell shell;
  shell.write("r", R"({"piles":[1],"answer":"lose"})");
  EXPECT_EQ(shell.run("nimsum grade r --json -o s 2>&-; cut -c -10 s").out, "{\"games\":1\n");
  EXPECT_THAT(shell.run("nimsum grade r --answers - <&-").err, HasSubstr("<stdin>: cannot read"));
  EXPECT_THAT(shell.run("nimsum grade r --report x >&-").err,
              HasSubstr("standard output: cannot write"));
}

TEST(Output, ShowsNoControlCharactersOnATerminal) {
  const Shell shell;
  shell.write("game", "{\"id\":\"\\u001b[2J \u009b2J\",\"piles\":[1],\"answer\":\"win\"}");
  for (const std::string command :
       {"solve game --show id", "solve game --json", "solve game --to csv", "convert game --to csv",
        "convert game --to jsonl", "grade game --by id", "solve game -o no/$ODD", "solve $ODD",
        "solve --$ODD"}) {
    const std::string shown =
        shell
            .run("export NO_COLOR=1 ODD=$'\\e[2J\\xc2\\x9b'; script -qec 'nimsum " + command +
                 "' /dev/null")
            .out;
    EXPECT_THAT(shown, HasSubstr("\\u001b[2J")) << command;
    EXPECT_EQ(shown.find_first_of("\x1b\x9b"), std::string::npos) << command;
  }
}

}  // namespace
}  // namespace nimsum::test
