// A script's formula, its test against the rule, assumed periods, and piles that grow.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

constexpr const char* kHalves =
    "function nimsum.options(n) local o = {} for left = (n + 1) // 2, n - 1 do "
    "o[#o + 1] = left end return o end ";
constexpr const char* kHalvesValue =
    "function nimsum.value(n) return n % 2 == 0 and n // 2 or nimsum.value(n // 2) end ";
// Two stones leave one pile, and one of them joins the other.
constexpr const char* kTrade =
    "function nimsum.moves(p) local o = {} for t = 1, p[1] // 2 do o[#o + 1] = {p[1] - 2 * t, "
    "p[2] + t} end for t = 1, p[2] // 2 do o[#o + 1] = {p[1] + t, p[2] - 2 * t} end return o end ";
constexpr const char* kTradeWins = "function nimsum.wins(p) return math.abs(p[1] - p[2]) >= 2 end ";
constexpr const char* kTakeOneOrLimit =
    "function nimsum.options(n, k) return {n - 1, n >= k and n - k or nil} end ";

class Formulas : public testing::Test {
 protected:
  // In the command, $s stands for the script.
  [[nodiscard]] Outcome run(const std::string& script, const std::string& command) const {
    shell.write("s.lua", script);
    return shell.run("s='--script s.lua'; " + command);
  }

  void expect_output(const std::string& script, const std::string& command,
                     const std::string& output) const {
    const Outcome outcome = run(script, command);
    EXPECT_EQ(outcome.out, output) << command << '\n' << outcome;
  }

  void expect_error(const std::string& script, const std::string& command,
                    const std::string& cause) const {
    const Outcome outcome = run(script, command);
    EXPECT_EQ(outcome.code, 2) << script;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << script;
  }

  Shell shell;
  const std::string halves = std::string(kHalves) + kHalvesValue;
  const std::string trade = std::string(kTrade) + kTradeWins;
};

TEST_F(Formulas, GiveWhatTheirRuleGives) {
  for (const auto& [rule, both] : {std::pair(kHalves, halves), {kTrade, trade}}) {
    const std::string command =
        "nimsum gen --count 80 --pile-count 2 --size 0..15 -q | nimsum solve $s --show "
        "moves,after,grundy";
    const Outcome by_rule = run(rule, command);
    EXPECT_THAT(by_rule.out, testing::AllOf(HasSubstr("win"), HasSubstr("lose")));
    expect_output(both, command, by_rule.out);
  }
}

TEST_F(Formulas, ServeEveryCommandAtSizesPastTheRule) {
  expect_output(halves, R"(s="$s --layout counted"; v='--show verdict'
    nimsum gen $s --size 1e17..1e18 --losing 0.5 --edge 0.2 --count 40 > in
    nimsum solve $s $v in > out; grep -c lose out
    nimsum check $s $v in out 2>&1; nimsum grade $s $v in --answers out | tail -n 1 | xargs
    nimsum stress $s $v --size 1..1e18 --rounds 9 -q -- nimsum solve $s $v; echo $?)",
                "20\nok 40 correct answers\naccuracy 40 100.0%\n0\n");
  expect_error(halves,
               "echo 999999999999999998 | nimsum solve $s --layout lines --search-limit 1e5",
               "--show verdict");
  EXPECT_THAT(run(halves, R"(echo '{"piles":[4],"answer":"1:4->3"}' | nimsum play $s)").out,
              HasSubstr(R"("outcome":"ongoing","game":"script","piles":[2])"));
}

TEST_F(Formulas, LoseWithLargePiles) {
  expect_output(
      "function nimsum.value(n, k) return (n - 1) % (k + 1) end",
      R"(nimsum gen $s --record 'pile limit' --layout lines --size 1..1e18 --limit 1..1e9 --losing 1 | awk '$1 > 1e12' | wc -l)",
      "10\n");
}

TEST_F(Formulas, AloneGiveOnlyVerdicts) {
  expect_output(kHalvesValue, "echo [9223372036854775807,0] | nimsum solve $s", "lose\n");
  expect_output(kTradeWins, "nimsum table $s --upto 2 | grep win", "0 2 win\n2 0 win\n");
  expect_error(kHalvesValue, "echo 1 1 | nimsum solve $s --show move", "no rule");
  expect_error(kTradeWins, "echo 1 1 | nimsum solve $s --show grundy", "no grundy value");
  expect_error("function nimsum.wins(p) return p[1] ~= 77 end",
               "nimsum gen $s --losing 1 --size 1e9..1e18", "narrow --size");
}

TEST_F(Formulas, HoldForOneKindOfPlay) {
  expect_output(halves, "echo 1 1 | nimsum solve $s --misere --show verdict", "win\n");
  expect_error(kHalvesValue, "echo 1 1 | nimsum solve $s --misere", "misere");
  expect_error(kTradeWins, "echo 1 1 | nimsum solve $s --misere", "nimsum.flags");
  expect_output(std::string(kTradeWins) + "nimsum.flags = {'--misere'}",
                "echo 1 9 | nimsum solve $s", "win\n");
}

TEST_F(Formulas, MistakesAreNamed) {
  for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
           {"function nimsum.win(p) end", "no member 'win'"},
           {"nimsum.value = 3", "must be a function"},
           {"function nimsum.value(n) return n / 2 end", "value(3) gave 1.5"},
           {"function nimsum.value(n) return -1 end", "no Grundy value"},
           {"function nimsum.wins(p) return 0 end", "in place of true or false"},
           {std::string(kHalvesValue) + kTradeWins, "one formula"},
           {std::string(kHalves) + "function nimsum.value(n) return 1 << n end",
            "no move leads to a loss"}})
    expect_error(script, "echo 3 9 | nimsum solve $s", cause);
}

TEST_F(Formulas, LeaveAScriptItsOwnNames) {
  for (const std::string own :
       {"nimsum = (nimsum or 0) ~ 1", "function nimsum(p) return 0 end",
        "nimsum = nimsum or {} nimsum.total = 1", "nimsum = {value = function() return 0 end}",
        "function value() return 0 end function wins() end"})
    expect_output(own + " function options(n) return {n - 1} end",
                  "echo 3 4 | nimsum solve $s --strict", "win\t1:3->2\n");
  expect_output("nimsum = {value = function(n) return n % 2 end}", "echo 3 5 | nimsum solve $s",
                "lose\n");
}

TEST_F(Formulas, AreRefutedByTheSmallestPosition) {
  const Outcome heap =
      run(std::string(kHalves) + "function nimsum.value(n) return n == 1 and 0 or n // 2 end",
          "nimsum stress $s --layout lines");
  EXPECT_EQ(heap.code, 1);
  EXPECT_EQ(heap.out, "3\n");
  EXPECT_THAT(heap.err, HasSubstr("at 3, the formula gives 1 and the rule 0"));
  expect_output(std::string(kTrade) +
                    "function nimsum.wins(p) return math.abs(p[1] - p[2]) > 1 or p[2] > 20 end",
                "nimsum stress $s", "1\n2\n20 21\n");
  expect_output(std::string(kTakeOneOrLimit) + "function nimsum.value(n, k) return n % 2 end",
                "nimsum stress $s --limit 1..1e9 --record 'pile limit' --layout lines", "2 2\n");
}

TEST_F(Formulas, AreToldHowFarTheyHold) {
  const auto said = [this](const std::string& script, const std::string& flags) {
    return run(script, "nimsum stress $s --time-limit 999 " + flags + " 2>&1; echo $?").out;
  };
  EXPECT_THAT(said(halves, "--size 1..300 --strict"), HasSubstr("every heap from 1 to 300\n0"));
  EXPECT_THAT(said(trade, "--size 0..12 --strict"), HasSubstr("2 piles from 0 to 12\n0"));
  EXPECT_THAT(said("function nimsum.options(n, _, set) return {n >= #set and n - #set or nil} end "
                   "function nimsum.value(n, _, set) return n // #set % 2 end",
                   "--size 1..9 --limit 1..3"),
              HasSubstr("from 1 to 9, with the first 7 sets\n0"));
  EXPECT_THAT(said(std::string(kHalves) + "function nimsum.value(n, k, _) return k - k end", ""),
              HasSubstr("at 2 with the limit 1,"));
  EXPECT_THAT(said(halves, "--search-limit 3000"),
              testing::ContainsRegex("no further.*every heap below [0-9]+ stones\n0"));
  EXPECT_THAT(said(halves, "--search-limit 3000 --strict"), testing::EndsWith("\n2\n"));
  EXPECT_THAT(said(halves, "--size 1e9 --search-limit 3000"), testing::EndsWith("\n2\n"));
  EXPECT_THAT(said(kHalves, ""), HasSubstr("has no nimsum.value"));
}

TEST_F(Formulas, MayBeAPeriodThatIsOnlySeen) {
  const std::string games =
      "nimsum gen --game subtract --size 1..1e18 --record 'pile set' --layout lines --set-size "
      "2..3 --limit 1..9 --count 12 -q | ";
  const std::string solve = "nimsum solve --record 'pile set' --layout lines --show move,grundy ";
  const Outcome assumed =
      run("nimsum.flags = {'--assume-period'} function nimsum.options(n, _, set) local o = {} "
          "for _, t in ipairs(set) do o[#o + 1] = n >= t and n - t or nil end return o end",
          games + solve + "$s");
  EXPECT_EQ(assumed.out, shell.output(games + solve + "--game subtract"));
  EXPECT_THAT(assumed.err, HasSubstr("unproven"));
  // The first 2000 heaps of these two show a period that does not last.
  expect_output(kTakeOneOrLimit,
                "echo 3001000000003000 3000 | nimsum solve $s --assume-period --record 'pile "
                "limit' --layout lines --show grundy",
                "win\t2\n");
  expect_output("function options(n) return {n // 3} end",
                "echo [10000] | nimsum solve $s --assume-period --table-limit 50000 --show grundy",
                "win\t1\n");
  expect_output(kTakeOneOrLimit,
                "echo 999999 2 > in; echo lose > out; nimsum check $s --assume-period --record "
                "'pile limit' --layout lines --show verdict in out 2>&1",
                "ok 1 correct answer\n");
  expect_error("", "nimsum solve --game kayles --assume-period", "for a script");
}

TEST_F(Formulas, PilesMayGrow) {
  for (const auto& [answer, grade] : {std::pair(R"("1:6->2,2:0->2")", "correct"),
                                      {R"({"after":[2,2]})", "correct"},
                                      {R"({"after":[4,1]})", "losing_move"},
                                      {R"({"after":[2,3]})", "illegal_move"},
                                      {R"("1:6->2,2:0->9")", "illegal_move"}}) {
    EXPECT_THAT(run(kTrade, std::string(R"(echo '{"piles":[6,0],"answer":)") + answer +
                                "}' | nimsum grade $s --report - -o /dev/null")
                    .out,
                HasSubstr(grade))
        << answer;
  }
  expect_output(
      kTrade,
      R"(nimsum gen $s --pile-count 2 --size 0..12 --count 40 -q > in; for to in text jsonl csv; do
      nimsum solve $s in --to $to > out; nimsum grade $s in --answers out > /dev/null; echo $?; done)",
      "0\n0\n0\n");
  expect_error("function moves(p) return p[1] == 0 and {} or {{0, 0}, {p[2], p[1]}} end",
               "echo 5 3 | nimsum solve $s", "can come round again");
  expect_error("function moves(p) return {{p[1] + 1}} end",
               "echo [1] | nimsum solve $s --search-limit 1e5", "--search-limit");
  expect_output("function moves(p, k) return p[1] >= k and {{p[1] - k}} or {} end",
                "nimsum table $s --limit 2 --upto 3 | xargs", "0 0 1 0 2 1 3 1\n");
}

}  // namespace
}  // namespace nimsum::test
