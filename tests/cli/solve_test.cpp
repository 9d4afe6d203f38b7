#include <gmock/gmock.h>

#include "core/base/simd.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

TEST(Solve, GivesTheKnownAnswers) {
  const Shell shell;
  for (const auto& [flags, input, output] : std::vector<std::array<std::string, 3>>{
           {"--show after", "3 4 5\n1 2 6", "win\t1 4 5\nwin\t1 2 3\n"},
           {"--judge luogu-p1247", "3\n3 6 9", "4 3\n3 6 5\n"},
           {"--game bash --show verdict", "1000 1\n1 100", "lose\nwin\n"},
           {"--judge sherlock", "2\n3\n2 3 2\n2\n2 1", "Sherlock\nWatson\n"},
           {"--game wythoff", "165580140 267914295", "lose\t-\n"},
           {"--game wythoff --show moves,count", "2 2", "win\t1:2->1 2:2->1 1:2->0,2:2->0\t3\n"},
           {"--misere --show move,after", "3 1\n0 0 0 0", "win\t1:3->0\t0 1\nwin\t-\t-\n"},
           {"--game subtract:2,3 --win {take}", "4", "3\n"},
           {"--game lasker --show grundy", "18446744073709551615", "win\t18446744073709551616\n"},
           {"--game kayles --show move,after", "3", "win\t1:3->1+1\t1 1\n"},
           {"--game staircase:floor --show after", "18446744073709551615 1",
            "win\t18446744073709551616 0\n"},
           {"--judge hdu-2176", "3\n3 6 7\n2 1 1\n0", "Yes\n3 1\n6 4\n7 5\nNo\n"},
           {"--judge lightoj-1253 --lose 'no {{{case}}}'", "2 1 1 1 2", "no {1}\nCase 2: Alice\n"},
           {"--index-base 0 --move-format '[{pile} {take}]'", "3 4 5", "win\t[0 2]\n"},
           {"--json", R"({"id":"a","piles":[3,4,5]})",
            R"({"case":1,"id":"a","verdict":"win","move":[{"pile":1,"take":2,"left":[1]}]})"
            "\n"},
           {"--to json --misere --show game,limit", "1 0 0",
            "[\n"
            R"({"case":1,"verdict":"lose","game":"nim","misere":true,"limit":null})"
            "\n]\n"},
           {"--to json", "", "[]\n"},
           {"--misere --json --show game,misere", "1 0 0",
            R"({"case":1,"verdict":"lose","game":"nim","misere":true})"
            "\n"},
           {"--to csv --show misere", "1 0 0", "case,verdict,misere\n1,win,false\n"},
           {"--win '[a]' --lose '[b,c]'", "1 2\n3 3", "[a]\n[b,c]\n"},
           {"--to csv --game wythoff", "3 3", "case,verdict,move\n1,win,\"1:3->0,2:3->0\"\n"},
       }) {
    EXPECT_EQ(shell.output("nimsum solve " + flags, input), output) << flags;
  }
}

TEST(Solve, KeepsIdsInTheirCell) {
  const Shell shell;
  const std::string game = R"({"id":"=a\t\"b\",\n","piles":[1]})";
  EXPECT_EQ(shell.output("nimsum solve --show id", game), "win\t=a\\t\"b\",\\n\n");
  EXPECT_EQ(shell.output("nimsum solve --show verdict --to csv", game),
            "case,id,verdict\n1,\"'=a\t\"\"b\"\",\n\",win\n");
}

TEST(Solve, WritesTheResultsBeforeAnError) {
  const Shell shell;
  for (const char* flags : {"", "-j 3 --block-size 2"}) {
    const Outcome outcome = shell.run(std::string("nimsum solve --game bash --layout eof ") + flags,
                                      "4 1\n4 2\n  4 0\n4 3\n");
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.out, "lose\t-\nwin\t1:4->3\n");
    EXPECT_EQ(outcome.err, "nimsum: <stdin>:3:3: game 3: the limit must be at least 1\n");
  }
}

TEST(Solve, KeepsGoingOnRequest) {
  const Shell shell;
  const Outcome outcome = shell.run("nimsum solve --keep-going --show verdict -o out.jsonl",
                                    "[1]\n[x]\n{\"piles\":1,\"limit\":2}\n[0]\n");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(
      shell.read("out.jsonl"),
      MatchesRegex(
          R"(.*"win".*"case":2,"error".*"case":3,"error":"nim has no use for a limit".*"lose".*)"));
}

TEST(Solve, RefusesBadUsageInOneLine) {
  const Shell shell;
  for (const char* flags :
       {"--game go", "--game bash:0", "--game moore:2 --show count", "--misere --show grundy",
        "-j -1", "-j 0", "--simd mmx", "--layout x", "--record 'n limit piles'", "--win '{x}'",
        "--judge x", "--frob", "--json --to csv", "-o x.npy", "-o '{stem}.out'", "--index-base 2",
        "missing.txt", "."}) {
    const Outcome outcome = shell.run(std::string("nimsum solve ") + flags, "3 4 5");
    EXPECT_EQ(outcome.code, 2) << flags;
    EXPECT_EQ(outcome.out, "") << flags;
    EXPECT_THAT(outcome.err, MatchesRegex("nimsum: [^\n]+\n")) << flags;
  }
  EXPECT_THAT(shell.run("nimsum solve --game nim", R"({"game":"wythoff","piles":[1,2]})").err,
              HasSubstr("--game says"));
  EXPECT_THAT(shell.run("nimsum solve --misere", R"({"misere":false,"piles":[1]})").err,
              HasSubstr("--misere"));
}

TEST(Threads, NeverChangeTheBytes) {
  const Shell shell;
  for (const char* game : {"sherlock --size 1..100000", "nim --misere --size 0..2",
                           "wythoff --size 0..18446744073709551615", "moore --size 0..300",
                           "bash:5", "fibonacci", "staircase", "kayles", "subtract"}) {
    std::string script =
        "nimsum gen --count 400 --losing 0.3 -o games --game " + std::string(game) + "\n";
    const std::string rule = std::string(game).substr(0, std::string(game).find(" --size"));
    const std::string solve = "nimsum solve --layout counted --game " + rule;
    script += solve + " --simd scalar -j 1 games -o plain\n";
    for (const Simd simd : available_simd()) {
      for (const char* how :
           {"-j 1 games", "-j 4 --block-size 1 games", "-j 3 --block-size 777 < <(cat games)"}) {
        script += solve + " --simd " + std::string(name_of(simd)) + " " + how + " | cmp - plain\n";
      }
    }
    EXPECT_EQ(shell.output(script + "wc -l < plain"), "400\n") << game;
  }
}

TEST(Threads, ShareOneGiantGame) {
  const Shell shell;
  for (const std::string play : {"", "--misere"}) {
    shell.output(
        "nimsum gen --layout eof --pile-count 300000 --size 0..3000000000 -o game.txt\n"
        "nimsum convert --layout eof game.txt -o game.piles " +
        play);
    const std::string whole =
        shell.output("nimsum solve -q game.txt --show move,count " + play + " | cut -f 1,2");
    EXPECT_EQ(shell.output("nimsum solve -q game.txt -j 3 " + play), whole);
    EXPECT_EQ(shell.output("nimsum solve game.piles -j 3"), whole);
  }
}

TEST(Threads, KeepManyFilesInOrder) {
  const Shell shell;
  shell.output("for i in {10..39}; do echo $i 1 > $i.in; done; gzip 39.in");
  EXPECT_EQ(shell.output("nimsum solve -j 4 *.in* --win {size} | tr -d '\\n'"),
            shell.output("seq 10 39 | tr -d '\\n'"));
  EXPECT_EQ(shell.output("nimsum solve -j 4 *.in* -o '{stem}.out'; cat 39.out"), "win\t1:39->1\n");
  EXPECT_THAT(shell.output("nimsum solve 10.in 11.in --json"),
              HasSubstr(R"({"file":"11.in","case":1,)"));
  const Outcome outcome = shell.run("echo 1 x > 13.in; nimsum solve -j 4 *.in --win {size}");
  EXPECT_EQ(outcome.out, "10\n11\n12\n");
  EXPECT_EQ(outcome.err, "nimsum: 13.in:1:3: game 1: 'x' is not a number\n");
}

TEST(Solve, AnswersEachLineAsItArrives) {
  EXPECT_EQ(Shell().output(R"(coproc nimsum solve --line-buffered -q
                              for game in '3 4 5' '7 7'; do
                                echo "$game" >&"${COPROC[1]}"; read -r line <&"${COPROC[0]}"; echo "$line"
                              done)"),
            "win\t1:3->1\nlose\t-\n");
}

TEST(Solve, ShowsStatisticsAndNotesOnStandardError) {
  const Shell shell;
  EXPECT_THAT(shell.run("nimsum solve --stats", "3 4 5\n7 1\n").err,
              HasSubstr("2 games, 5 piles, 10 bytes"));
  EXPECT_THAT(shell.run("nimsum solve", "3\n3 6 9\n").err,
              MatchesRegex("nimsum: note: [^\n]*--layout[^\n]*\n"));
  EXPECT_EQ(shell.run("nimsum solve -q", "3\n3 6 9\n").err, "");
}

TEST(Terminal, GetsAProgressBarAndColourButNoBinary) {
  const Shell shell;
  const auto on_terminal = [&](const std::string& command) {
    return shell.run("script -qec \"" + command + "\" /dev/null").out;
  };
  shell.write("game.jsonl", R"({"piles":[1],"answer":"win"})");
  EXPECT_THAT(on_terminal("(echo 5 5; sleep 2; echo 5 5) | nimsum solve --layout lines"),
              HasSubstr(" games\r\x1b[K"));
  EXPECT_THAT(on_terminal("NO_COLOR= nimsum grade game.jsonl"), HasSubstr("\x1b[32mcorrect"));
  EXPECT_THAT(on_terminal("NO_COLOR=1 nimsum grade game.jsonl"), testing::Not(HasSubstr("\x1b")));
  EXPECT_THAT(on_terminal("nimsum gen --to piles"), HasSubstr("not written to a terminal"));
}

TEST(Commands, DealAndTable) {
  const Shell shell;
  EXPECT_EQ(shell.output("nimsum deal 10 9; nimsum deal --misere", "9"),
            "10\t2\t5\n9\t-\t-\n9\t9\t1\n");
  EXPECT_EQ(shell.run("nimsum deal 0").code, 2);
  EXPECT_EQ(shell.output("nimsum table --game subtract:1,2 --period"), "preperiod 0 period 3\n");
  EXPECT_EQ(shell.output("nimsum table --game grundy --upto 3"), "0 0\n1 0\n2 0\n3 1\n");
  EXPECT_THAT(shell.run("nimsum table --game grundy --period --upto 500").err,
              HasSubstr("up to 500"));
}

}  // namespace
}  // namespace nimsum::test
