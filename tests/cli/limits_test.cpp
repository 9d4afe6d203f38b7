// The stated limits from both sides, and memory that does not grow with the input.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

class Limits : public testing::Test {
 protected:
  void SetUp() override {
    if (kSanitized) GTEST_SKIP() << "sanitizers distort memory, and these inputs are large";
  }

  // Writes a small zstd file that unpacks to `head`, `millions` million times `piece`, and `tail`.
  void pack(const std::string& head, const std::string& piece, int millions,
            const std::string& tail = "") const {
    std::string million;
    for (int i = 0; i < 1'000'000; ++i) million += piece;
    shell.write("head", head);
    shell.write("million", million);
    shell.write("tail", tail);
    shell.output("zstd -qf head million tail; cat head.zst $(printf 'million.zst %.0s' {1.." +
                 std::to_string(millions) + "}) tail.zst > in");
  }

  [[nodiscard]] Outcome capped(const std::string& flags, int mebibytes) const {
    return shell.run("ulimit -v " + std::to_string(mebibytes * 1024) + "; nimsum solve -j 2 in " +
                     flags);
  }

  const Shell shell;
};

TEST_F(Limits, StreamsStayWithinSixtyFourMebibytes) {
  for (
      const auto& [command, output] : std::vector<std::pair<std::string, std::string>>{
          {"(echo 100000000; yes 1 | head -n 99999999; echo 2) | nimsum solve --layout eof",
           "win\t100000000:2->1\n"},
          {"yes 3 4 5 | head -n 20000000 | nimsum solve | tail -n 1", "win\t1:3->1\n"},
          {R"((echo [; yes '{"piles":[100000,200000,300000]},' | head -n 5000000; echo '[1]]') | nimsum solve | tail -n 1)",
           "win\t1:1->0\n"},
          {R"(seq 300000 | sed 's/.*/{"game":"bash:&","piles":[0]}/' | nimsum solve | uniq)",
           "lose\t-\n"},
          {"nimsum grade <(yes 3 4 5 | head -n 5000000) --answers <(yes win | head -n 5000000) "
           "--json | cut -d , -f 1",
           "{\"games\":5000000\n"},
      }) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.out, output) << outcome;
    EXPECT_LE(outcome.peak_mebibytes, 64) << command;
  }
}

TEST_F(Limits, OddFilesCostLittleMoreThanTheyMust) {
  const std::string ones = "yes 1, | head -n 10000000 | tr -d '\\n'";
  for (
      const auto& [command, output, mebibytes] :
      std::vector<std::tuple<std::string, std::string, int>>{
          {R"(seq 30000 30400 | sed 's/.*/{"game":"subtract:1,&","piles":[100000]}/' | nimsum solve | wc -l)",
           "401\n", 100},
          {R"((printf '%050000d\n' 0; seq 10000) | sed 's/.*/{"m":"&","piles":[1],"answer":"win"}/' | nimsum grade --by m | wc -l)",
           "10007\n", 32},
          {R"((echo id,piles; printf 1,2; head -c 20000000 /dev/zero | tr '\0' ,) | nimsum solve)",
           "win\t1:2->0\n", 48},
          {R"((echo -n '{"piles":[1],"x":['; yes {}, | head -n 7000000 | tr -d '\n'; echo 1]}) | nimsum solve)",
           "win\t1:1->0\n", 6 * 21},
          {R"((echo -n '{"piles":['; )" + ones + "; echo 2]}) | nimsum solve",
           "win\t10000001:2->0\n", 6 * 20}}) {
    const Outcome outcome = shell.run(command);
    EXPECT_EQ(outcome.out, output) << outcome;
    EXPECT_LE(outcome.peak_mebibytes, mebibytes) << command;
  }
}

TEST_F(Limits, GenGivesUpOnCostlySets) {
  EXPECT_THAT(shell
                  .run("nimsum gen --game subtract --size 100000 --limit 50001..60000 --set-size 1 "
                       "--losing 1")
                  .err,
              HasSubstr("no lost position"));
}

TEST_F(Limits, BillionPiles) {
  pack("", "1 ", 1000);
  EXPECT_EQ(capped("--layout lines", 300).out, "lose\t-\n");
  EXPECT_THAT(capped("--layout lines --game sherlock", 300).err, HasSubstr("out of memory"));
  pack("", "1 ", 1000, "1");
  EXPECT_THAT(capped("--layout lines", 300).err, HasSubstr("at most 1000000000 piles"));
}

TEST_F(Limits, EndlessNumberOrLine) {
  pack("", "1", 2000);
  EXPECT_THAT(capped("--layout lines", 300).err, HasSubstr("too long for a number"));
  EXPECT_EQ(capped("", 300).code, 2);
  pack("1 2 #", "x", 2000);
  EXPECT_THAT(capped("", 300).err, HasSubstr("without a number"));
  pack("", "1 ", 2000);
  EXPECT_THAT(capped("--game wythoff", 300).err, HasSubstr("too many numbers"));
}

TEST_F(Limits, RecordOf256Mebibytes) {
  for (const auto& [head, tail] :
       {std::pair<std::string, std::string>{R"({"piles":[1],"x":")", "\"}\n"},
        {"piles,x\n1,", "\n"}}) {
    pack(head, "x", 268, tail);
    EXPECT_EQ(shell.output("nimsum solve in"), "win\t1:1->0\n");
    pack(head, "x", 2000, tail);
    EXPECT_THAT(capped("", 700).err, HasSubstr("limit of 256 MiB"));
  }
}

TEST_F(Limits, RecordOfAMillionPiles) {
  pack(R"({"piles":[)", "7,", 1, "5]}\n[1]\n");
  EXPECT_EQ(shell.output("nimsum solve in"), "win\t1:7->2\nwin\t1:1->0\n");
}

TEST_F(Limits, MillionMovesInAList) {
  pack("", "1 ", 1, "1");
  EXPECT_THAT(capped("--layout lines --show moves", 500).err, HasSubstr("at most 1000000 moves"));
  pack("", "1 ", 1);
  EXPECT_EQ(shell.output("nimsum solve in --layout lines --misere --show moves | wc -w"),
            "1000001\n");
}

TEST_F(Limits, CountsNeverSizeAnAllocation) {
  shell.write("in", "18446744073709551615\n1000000000 1 2 3");
  EXPECT_THAT(capped("--layout counted", 100).err,
              HasSubstr("1000000000 piles announced, 3 found"));
}

TEST_F(Limits, TablesAndSearchesNameTheirFlag) {
  EXPECT_THAT(shell.run("nimsum solve --game sherlock", "900 901 902 903").err,
              HasSubstr("--search-limit"));
  EXPECT_THAT(shell.run("nimsum solve --game grundy --table-limit 999", "1000 1").err,
              HasSubstr("--table-limit"));
  EXPECT_EQ(shell.run("nimsum solve --game grundy --table-limit 1000", "1000 1").code, 0);
}

// Making the terms anew for each record would take an hour.
TEST_F(Limits, RulesMayAlternate) {
  EXPECT_EQ(
      shell.output(
          R"(seq 100000 | sed 's/.*\(.\)/{"game":"fibonacci:2000\1","piles":[1000000000000000]}/' | nimsum solve | wc -l)"),
      "100000\n");
}

}  // namespace
}  // namespace nimsum::test
