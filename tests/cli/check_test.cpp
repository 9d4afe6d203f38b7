// `check`, as each kind of judge calls it.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Check, SpeaksEachProtocol) {
  const Shell shell;
  shell.output(
      R"(printf '2\n3\n3 6 7\n2\n1 1\n' > in; printf 'win 1:3->1\nlose\n' > jury; printf 'win 3:7->5\nlose\n' > good
                  printf 'win 1:3->0\nlose\n' > wrong; printf '<secret>\n' > junk; cat good good > long; : > empty
                  printf '3\n3 6 7\n' > doubtful; mkdir feedback)");
  for (
      const auto& [arguments, code, message] :
      std::vector<std::tuple<std::string, int, std::string>>{
          {"in good jury", 0, "ok "},
          {"--testset t --group 1 in good empty", 0, "ok "},
          {"in wrong", 1, "wrong answer case 1: losing_move"},
          {"in junk jury", 2, "wrong output format case 1: unreadable"},
          {"in empty jury", 2, "wrong output format case 1: missing"},
          {"in long jury", 2, "wrong output format "},
          {"in good wrong", 3, "FAIL the jury's answer is wrong"},
          {"good good", 3, "FAIL good:1:1"},
          {"doubtful good", 3, "FAIL doubtful: read as one game"},
          {"in", 3, "FAIL "},
          {"--frob in good", 3, "FAIL "},
          {"in good jury in", 3, "FAIL in: the output would replace an input"},
          {"in wrong jury report; cat report >&2", 0,
           "wrong answer case 1: losing_move: the move is legal, but the opponent then wins\ncase "
           "1"},
          {"in junk jury report -appes 2> /dev/null; cat report >&2", 0,
           R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "presentation-error">case 1)"},
          {"--protocol kattis in jury feedback any words < good", 42, ""},
          {"--protocol kattis in jury feedback/ < <(tr a-z A-Z < good)", 42, ""},
          {"--protocol kattis in jury feedback case_sensitive < <(tr a-z A-Z < good)", 43, ""},
          {"--protocol kattis in jury feedback < wrong; cat feedback/judgemessage.txt >&2", 0,
           "case 1: losing_move"},
          {"--protocol kattis in wrong feedback < good", 2, "nimsum: the jury's"},
          {"--protocol cms in wrong good", 2, "the jury's"},
      }) {
    const Outcome outcome = shell.run("nimsum check " + arguments);
    EXPECT_EQ(outcome.code, code) << arguments;
    EXPECT_THAT(outcome.err, StartsWith(message)) << arguments;
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("secret")));
  }
  EXPECT_EQ(
      shell.output(
          "nimsum check --protocol cms in jury good; nimsum check --protocol cms in jury junk"),
      "1.0\n0.0\n");
}

TEST(Check, SurvivesWhateverAContestantWrites) {
  const Shell shell;
  shell.write("in", "3\n3 6 9\n");
  const std::string size = kSanitized ? "20000000" : "100000000";
  for (const std::string& output :
       std::vector<std::string>{"head -c 100000 \"$(command -v nimsum)\"", "echo lose | gzip",
                                "printf '\\377\\376x'", "echo '{\"verdict\"'", "echo '[{'",
                                "echo -4 3 3 6 5", "printf '9%.0s' {1..100}; echo ' 3 3 6 5'",
                                "head -c " + size + " /dev/zero | tr '\\0' 1",
                                "yes 1 | head -c " + size + " | tr '\\n' ' '"}) {
    shell.output("set +o pipefail; (" + output + ") > out");
    for (const char* flags :
         {"--judge luogu-p1247", "--layout eof", "--judge hdu-2176 --layout eof"}) {
      EXPECT_THAT(shell.run(std::string("nimsum check in out ") + flags).code, testing::AnyOf(1, 2))
          << output << flags;
    }
  }
}

TEST(Check, ReadsTokensAsAJudgeDoes) {
  const Shell shell;
  shell.write("in", "2\n3\n3 4 5\n2\n7 7\n");
  for (const auto& [flags, output, code] : std::vector<std::tuple<std::string, std::string, int>>{
           {"--win '{pile} {take}'", "1 2 lose", 0},
           {"--win '{pile} {take}'", "\n1\r\n\n2\tLOSE\n\n", 0},
           {"--win '{pile} {take}'", "2 2 lose", 1},
           {"--win '{pile} {take}'", "1 2lose", 2},
           {"--win '{pile} {take}'", "+1 2 lose", 2},
           {"--win '{pile} {take}'", "1 02 lose", 2},
           {"--win '{pile} {take}'", "1 2.0 lose", 2},
           {"--win '{pile} {take}' --lose 0 --index-base 0", "0 2 0", 0},
           {"--win '{pile} {take}' --lose ''", "1 2", 0},
           {"--win '{after}' --lose -1", "1 4\n5 -1", 0},
           {"--win '{after}' --lose -1", "1,4,5 -1", 2},
           {"--win '1\\n{moves}' --lose 0 --move-format {take}", "1 2 0", 0},
           {"--win 'Case {case}: A' --lose 'Case {case}: B'", "Case\n1: A Case 2:\nB", 0},
           {"--win 'Case {case}: A' --lose 'Case {case}: B'", "Case 1:A\nCase 2: B", 2},
           {"", "win\n1:3->1 lose", 0},
           {"", "win lose -", 0},
       }) {
    EXPECT_EQ(shell.run("nimsum check --layout counted in - " + flags, output).code, code)
        << flags << output;
  }
}

TEST(Check, ShowsACmsContestantNoSecret) {
  const Shell shell;
  shell.write("in", "1\n3\n3 46 5\n");
  const std::string command =
      "nimsum check --protocol cms --layout counted --win '{pile} {take}' in /dev/null - batch";
  EXPECT_THAT(shell.run(command, "2 999").err,
              StartsWith("translate:wrong\nADMIN_MESSAGE: case 1: illegal_move: pile 2 holds 46"));
  EXPECT_THAT(shell.run(command, "2 40").err, StartsWith("translate:success\n"));
}

TEST(Check, AcceptsJsonThatRepeatsItsPiles) {
  EXPECT_EQ(
      Shell()
          .run("echo 3 4 5 > in; nimsum solve in --json --show piles > out; nimsum check in out")
          .code,
      0);
}

TEST(Check, FindsTestlibsFlagsAnywhereAndWritesItsReportInPlace) {
  const Shell shell;
  shell.output("printf '1\\n2\\n7 7\\n' > in; echo lose > out; : > report; ln report same");
  for (const std::string words :
       {"-- in out out report -appes", "in out out report -APPES --testset t",
        "-- --group g -appes in out out report"}) {
    EXPECT_THAT(shell.output(": > report; nimsum check --layout counted " + words + "; cat same"),
                HasSubstr("\"accepted\""))
        << words;
  }
}

}  // namespace
}  // namespace nimsum::test
