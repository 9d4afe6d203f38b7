// An error says what to do next, and recommends nothing that cannot help.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Messages, LeadSomewhere) {
  const Shell shell;
  for (const auto& [command, advice] : std::vector<std::pair<std::string, std::string>>{
           {"nimsum solve 3 4 5", "echo 3 4 5 | nimsum solve"},
           {"nimsum solve '[3,4]' --game kayles", "echo '[3,4]' | nimsum solve --game kayles"},
           {"nimsum solve --one --two --three", "not expected: --one --two --three;"},
           {R"(echo '{"piles":{"a":1}}' | nimsum solve)", R"('{"a":1}' is not a number)"},
           {R"(printf 'game,pile1\n1,9\n' | nimsum solve)", "give --field game="},
           {R"(printf 'PK\3\4' > log.eval; nimsum solve log.eval)", "inspect log dump FILE"},
           {"echo 5000 1000 | nimsum solve --game grundy --table-limit 999", "--table-limit"}}) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(advice));
  }
  EXPECT_EQ(shell.output("echo 7 7 > 3; nimsum solve 3"), "lose\t-\n");
}

TEST(Messages, NameNoFlagThatCannotHelp) {
  const Shell shell;
  shell.write("s.lua", "function options(n) return {n - 1} end");
  const std::string huge = "echo 1000000000000000000 5 | nimsum solve --table-limit 999 ";
  for (const auto& [command, flag] : std::vector<std::pair<std::string, std::string>>{
           {huge + "--game grundy", "--table-limit"},
           {huge + "--game subtract:squares", "--table-limit"},
           {huge + "--script s.lua", "--table-limit"},
           {R"(echo '{"game":"bash:0","piles":[1]}' | nimsum solve)", "--field"},
           {"nimsum stress --judge poj-1704 --layout eof -- true", "--from"}}) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.err, Not(HasSubstr(flag)));
  }
}

}  // namespace
}  // namespace nimsum::test
