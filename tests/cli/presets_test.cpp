#include <gmock/gmock.h>

#include <algorithm>

#include "cli/flags/presets.h"
#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

struct KnownAnswer {
  std::string preset;
  std::string input;
  std::string output;
};

// Each input has a won game and a lost one, worked out from the rules, or stands twice.
const std::vector<KnownAnswer> kKnownAnswers{
    {"sherlock", "2\n3\n2 3 2\n2\n3 5\n", "Sherlock\nWatson\n"},
    {"luogu-p1247", "3\n2 5 4\n", "1 1\n1 5 4\n"},
    {"luogu-p1247", "2\n6 6\n", "lose\n"},
    {"nyoj-23", "2\n7 3\n8 3\n", "Win\nLose\n"},
    {"51nod-1066", "2\n6 2\n5 9\n", "B\nA\n"},
    {"51nod-1069", "3\n1\n4\n5\n", "B\n"},
    {"51nod-1069", "2\n1\n4\n", "A\n"},
    {"51nod-1070", "3\n8\n9\n13\n", "B\nA\nB\n"},
    {"51nod-1185", "2\n7 4\n7 5\n", "B\nA\n"},
    {"luogu-p2197", "2\n3\n1 2 3\n1\n9\n", "No\nYes\n"},
    {"cses-1730", "2\n2\n4 8\n4\n1 1 6 6\n", "first\nsecond\n"},
    {"cses-1098", "2\n2\n4 8\n2\n5 6\n", "second\nfirst\n"},
    {"hackerrank-nim", "2\n2\n9 9\n3\n9 9 1\n", "Second\nFirst\n"},
    {"hackerrank-misere-nim", "3\n3\n1 1 1\n4\n1 1 1 1\n2\n2 2\n", "Second\nFirst\nSecond\n"},
    {"hdu-1846", "2\n10 4\n11 4\n", "second\nfirst\n"},
    {"hdu-2176", "3\n1 2 7\n2\n8 8\n0\n", "Yes\n7 3\nNo\n"},
    {"hdu-2516", "21\n22\n0\n", "Second win\nFirst win\n"},
    {"lightoj-1253", "2\n1\n1\n2\n1 5\n", "Case 1: Bob\nCase 2: Alice\n"},
    {"poj-1067", "6 10\n6 9\n", "0\n1\n"},
    {"poj-2234", "3 2 4 6\n2 2 4\n", "No\nYes\n"},
    {"poj-2975", "3\n5 6 7\n2\n3 3\n0\n", "3\n0\n"},
    {"poj-3480", "2\n2\n1 1\n3\n1 2 3\n", "John\nBrother\n"},
    {"uva-10165", "1\n4\n2\n4 4\n0\n", "Yes\nNo\n"},
    {"cses-1099", "2\n3\n5 0 9\n2\n0 1\n", "second\nfirst\n"},
    {"cses-2207", "4\n3\n4\n9\n10\n", "first\nsecond\nfirst\nsecond\n"},
    {"atcoder-dp-k", "2 6\n1 2\n", "Second\n"},
    {"atcoder-dp-k", "2 7\n1 2\n", "First\n"},
    {"baekjoon-13034", "5\n", "2\n"},
    {"baekjoon-13034", "6\n", "1\n"},
    {"hackerrank-game-of-stones", "3\n8\n9\n14\n", "Second\nFirst\nSecond\n"},
    {"hdu-3032", "2\n3\n1 2 3\n3\n1 2 4\n", "Alice\nBob\n"},
    {"uva-10404", "9 2 1 2\n10 2 2 1\n", "Ollie wins\nStan wins\n"},
    {"uva-12469", "5\n6\n0\n", "Roberto\nAlicia\n"},
    {"coci-hrpa", "12\n", "1\n"},
    {"coci-hrpa", "13\n", "13\n"},
    {"cf-282d", "2\n4 7\n", "BitAryo\n"},
    {"cf-282d", "3\n1 1 1\n", "BitLGM\n"},
    {"hackerrank-poker-nim", "2\n2 9\n4 4\n1 9\n4\n", "Second\nFirst\n"},
    {"hdu-1847", "6\n7\n", "Cici\nKiki\n"},
    {"hdu-1848", "4 2 2\n1 1 1\n0 0 0\n", "Nacci\nFibo\n"},
    {"uva-10368", "3 2\n5 2\n0 0\n", "Ollie wins\nStan wins\n"},
    {"cf-832a", "7 2\n", "YES\n"},
    {"cf-832a", "9 2\n", "NO\n"},
    {"hackerrank-nimble", "2\n3\n5 2 4\n4\n0 1 0 1\n", "Second\nFirst\n"},
    {"hackerrank-bowling-pins", "2\n5\nIIXII\n6\nXIIIXX\n", "LOSE\nWIN\n"},
    {"poj-1704", "2\n2\n5 4\n3\n2 6 7\n", "Bob will win\nGeorgia will win\n"},
    {"luogu-p3480", "2\n2\n7 7\n3\n1 4 4\n", "NIE\nTAK\n"},
    {"poj-2960", "2 1 2\n2\n1 3\n2 1 3\n1 4\n1\n1 4\n0\n", "LW\nW\n"},
    {"spoj-mcoins", "2 3 3\n4 5 8\n", "BAB\n"},
    {"luogu-p3024", "9 9\n2\n5 3\n5 5\n", "Farmer John\nBessie\n"},
    {"uva-1567", "3\n8 1\n12 1\n7 2\n", "Case 1: lose\nCase 2: 4\nCase 3: 2\n"},
    {"uva-11249", "2\n0 1\n1 2\n1 2\n1 2\n1 3\n", "LOSING\n\nWINNING\nLOSING\n\n"},
    {"atcoder-abc297g", "2 2 3\n5 11\n", "Second\n"},
    {"atcoder-abc297g", "1 2 3\n7\n", "First\n"},
    {"atcoder-abc368f", "2\n6 9\n", "Bruno\n"},
    {"atcoder-abc368f", "2\n6 8\n", "Anna\n"},
    {"luogu-p2953", "3\n7\n10\n11\n", "YES\nNO\nYES\n"},
    {"hdu-1730", "2 9\n1 4\n9 6\n1 9\n3 1\n", "BAD LUCK!\nI WIN!\n"},
};

TEST(Presets, GiveTheKnownAnswers) {
  const Shell shell;
  for (const auto& [preset, input, output] : kKnownAnswers) {
    EXPECT_EQ(shell.output("nimsum solve --judge " + preset, input), output) << preset;
  }
}

TEST(Presets, PassTheirOwnAnswersAndPrintAsScriptsThatDoTheSame) {
  const Shell shell;
  for (const auto& [preset, input, output] : kKnownAnswers) {
    shell.write("in", input);
    shell.write("out", output);
    EXPECT_EQ(
        shell.output("p=" + preset + R"(; nimsum judges $p > p.lua; nimsum solve --script p.lua in
      nimsum check --judge $p in out 2> said; nimsum grade --judge $p in --answers out > summary)"),
        output)
        << preset;
  }
}

TEST(Presets, AllHaveAKnownAnswer) {
  for (const Preset& preset : presets()) {
    EXPECT_GT(std::ranges::count(kKnownAnswers, preset.name, &KnownAnswer::preset), 0)
        << preset.name;
  }
}

}  // namespace
}  // namespace nimsum::test
