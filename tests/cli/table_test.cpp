// `table` and its pictures, and sums of unlike games.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

TEST(Table, TakesParametersPairsAndMiserePlay) {
  const Shell shell;
  for (const auto& [flags, lines] :
       {std::pair("--game bash --limit 1 --upto 2", "0 0,1 1,2 0"),
        {"--game bash --limit 6 --period", "preperiod 0 period 7"},
        {"--game subtract --set 1,3..4 --period", "preperiod 0 period 7"},
        {"--game fibonacci --upto 4", "0 0,1 0,2 0,3 0,4 3"},
        {"--game euclid --upto 1", "0 0 0,0 1 0,1 0 0,1 1 1"},
        {"--pile-count 2 --misere --upto 1", "0 0 win,0 1 lose,1 0 lose,1 1 win"}})
    EXPECT_EQ(shell.output(std::string("nimsum table ") + flags + " | paste -sd,"),
              lines + std::string("\n"));
  for (const auto& [flags, cause] : {std::pair("--game bash", "needs --limit"),
                                     {"--set 3", "no use"},
                                     {"--game nim+nim+nim", "one or two"},
                                     {"--game wythoff --period", "single heaps"},
                                     {"--plot a.png", "SVG"},
                                     {"--upto 1e18 --plot a.svg", "at most"}})
    EXPECT_THAT(shell.run(std::string("nimsum table --upto 9 ") + flags).err, HasSubstr(cause));
}

TEST(Table, DrawsThePicturesOfTheManual) {
  const Shell shell;
  EXPECT_EQ(shell.output("nimsum table --game wythoff --upto 60 --plot -"),
            read_file(source_path("docs/wythoff.svg")));
  EXPECT_EQ(
      shell.output("nimsum table --script $SOURCE/samples/setter/rule.lua --upto 70 --plot -"),
      read_file(source_path("docs/odd-or-half.svg")));
}

TEST(Table, MarksLostPairsAndPeriodsInAPicture) {
  const Shell shell;
  EXPECT_THAT(shell.output("nimsum table --game wythoff --upto 5 --plot -"),
              HasSubstr("stroke='#d7301f' d='M0 0h1M2 1h1M1 2h1M5 3h1M3 5h1'"));
  EXPECT_THAT(shell.output("nimsum table --game kayles --upto 5000 --plot -"),
              testing::AllOf(HasSubstr("period 12, proven"), HasSubstr("in the first periods")));
}

TEST(Table, KeepsAPictureSmallAndAScriptsNameText) {
  const Shell shell;
  shell.write("<b>&\x01\xFF.lua",
              "function nimsum.value(n) return (n * n * 2654435761 >> 9) % 16 end");
  EXPECT_EQ(shell.output(R"sh(nimsum table --script *.lua --pile-count 2 --upto 299 --plot a.svg
    python3 -c "import os, xml.dom.minidom as x
print(ascii(x.parse('a.svg').getElementsByTagName('title')[0].firstChild.data), os.path.getsize('a.svg') < 2e6)")sh"),
            R"('<b>&\\u0001\xff.lua' True)"
            "\n");
}

TEST(Sums, GoThroughEveryCommand) {
  const Shell shell;
  EXPECT_EQ(shell.output(R"(g='--game kayles+wythoff+bash:3'
    nimsum gen $g --count 30 --losing 0.5 -o in.piles; nimsum solve in.piles | grep -c lose
    nimsum solve in.piles --json --show game,piles,completion > set
    nimsum grade set --field answer=completion --answer-in boxed --exact --require-move > /dev/null
    echo '{"piles":[5,1,2,0],"answer":"1:5->2+2"}' | nimsum play $g | sed 's/}$/,"answer":"2:2->1"}/' |
      nimsum play $g | grep -o '"grade":"[a-z]*"'
    echo '{"piles":[1,1,1,1],"answer":"1:1->0,2:1->0"}' | nimsum grade $g 2>&1 | grep -c 'only one of' || true)"),
            "15\n\"grade\":\"correct\"\n1\n");
}

}  // namespace
}  // namespace nimsum::test
