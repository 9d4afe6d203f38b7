// Rules and readers in Lua. The built-in games that they are compared with have their own tests.
#include <gmock/gmock.h>

#include "tests/support/shell.h"

namespace nimsum::test {
namespace {

using testing::HasSubstr;

constexpr const char* kKayles = R"(function options(n)
  local all = {}
  for take = 2, 1, -1 do for a = 0, n - take do all[#all + 1] = {a, n - take - a} end end
  return all
end)";

constexpr const char* kWythoff = R"(function moves(p)
  local all = {}
  for take = 1, math.max(p[1], p[2]) do
    for _, left in ipairs{{p[1] - take, p[2] - take}, {p[1], p[2] - take}, {p[1] - take, p[2]}} do
      if math.min(left[1], left[2]) >= 0 then all[#all + 1] = left end
    end
  end
  return all
end)";

class Scripts : public testing::Test {
 protected:
  [[nodiscard]] Outcome run(const std::string& script, const std::string& command,
                            const std::string& input) const {
    shell.write("s.lua", script);
    return shell.run("nimsum " + command + " --script s.lua", input);
  }

  void expect_error(const std::string& script, const std::string& input, const std::string& cause,
                    const std::string& before = "", const std::string& flags = "") const {
    const Outcome outcome = run(script, "solve --show verdict " + flags, input);
    EXPECT_EQ(outcome.code, 2) << script;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << script;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome;
    EXPECT_EQ(outcome.out, before) << script;
  }

  Shell shell;
};

TEST_F(Scripts, RulesEqualTheBuiltInGames) {
  constexpr const char* kSets =
      "function options(n, _, set) local all = {} for _, take in ipairs(set) do "
      "if take <= n then all[#all + 1] = n - take end end return all end";
  constexpr const char* kBash =
      "function options(n, most) local all = {} for left = math.max(n - most, 0), n - 1 do "
      "all[#all + 1] = left end return all end";
  for (const auto& [script, spec] : {std::pair(kKayles, "kayles"),
                                     {kWythoff, "wythoff"},
                                     {kSets, "subtract"},
                                     {kBash, "bash"}}) {
    const std::string games =
        shell.output(std::string("nimsum gen --count 150 --size 0..8 --to jsonl --game ") + spec +
                     R"( | sed 's/"game":"[^"]*",//')");
    for (const std::string command :
         {"solve --json --show move,after,moves,count", "solve --misere --show moves"})
      EXPECT_EQ(run(script, command, games).out,
                shell.output("nimsum " + command + " --game " + spec, games))
          << spec;
  }
}

TEST_F(Scripts, ASplitMayHaveManyPiecesOfAnySum) {
  const std::string script = "function options(n) return n > 3 and {{3, 0, 1, 2, n - 1}} or {} end";
  EXPECT_EQ(run(script, "solve --show move,after", "4 2").out, "win\t1:4->1+2+3+3\t1 2 3 3 2\n");
  for (const auto& [answer, grade] : {std::pair(R"("1:4->3+1+3+2")", "correct"),
                                      {R"({"after":[3,3,2,1,2]})", "correct"},
                                      {R"({"pile":1,"left":[1,2,3,3]})", "correct"},
                                      {R"({"pile":1,"left":[1,1,3,3]})", "illegal_move"},
                                      {R"({"after":[1,3,2]})", "illegal_move"}}) {
    EXPECT_THAT(run(script, "grade --report - -o /dev/null",
                    std::string(R"({"piles":[4,2],"answer":)") + answer + "}")
                    .out,
                HasSubstr(grade))
        << answer;
  }
}

TEST_F(Scripts, WorkInEveryCommand) {
  shell.write("s.lua", kKayles);
  EXPECT_EQ(shell.output(R"(s='--script s.lua'; nimsum table $s --period --upto 400 -q
    nimsum gen $s --losing 1 --size 1..20 --count 5 --to jsonl | nimsum convert $s > games
    nimsum solve $s games --show verdict | uniq
    nimsum gen $s --size 1..20 > games; nimsum solve $s games --show move,after > answers
    nimsum check $s games answers --show move,after 2>&1)"),
            "preperiod 71 period 12\nlose\nok 10 correct answers\n");
  EXPECT_THAT(run(kKayles, "convert -o g.piles", "1 2 3").err,
              HasSubstr("cannot hold the rule of a script"));
  EXPECT_THAT(shell.run("nimsum solve", R"({"game":"script","piles":1})").err,
              HasSubstr("only from --script"));
}

TEST_F(Scripts, DeepAndLargeGamesNeedNoStack) {
  EXPECT_EQ(run("function options(n) return {n - 1} end", "solve", "300001 0").out,
            "win\t1:300001->300000\n");
  EXPECT_EQ(
      run("function moves(p) return p[1] > 0 and {{p[1] - 1}} or {} end", "solve", "[100000]").out,
      "lose\t-\n");
  EXPECT_EQ(
      run("function options(n) return {n // 2} end", "solve --show grundy", "[9223372036854775807]")
          .out,
      "win\t1\n");
}

TEST_F(Scripts, ReadersGetNumbersAndWordsHoweverTheyAreSaved) {
  const std::string script = R"(flags = {"--show=piles"}
    function read() while more() do game{#word(), -number(), numbers(2)[2]} end end)";
  shell.write("s.lua", "\xEF\xBB\xBF" + script);
  EXPECT_EQ(shell.output("iconv -t UTF-16 | gzip | nimsum solve --script s.lua",
                         "abc\u00A0-2\r\n7 +1.0\r\n\x1A"),
            "lose\t3 2 1\n");
  EXPECT_EQ(run(script, "solve --from json", "[5]").out, "win\t5\n");
  EXPECT_EQ(run("function read() game{number()} end", "solve", " \n").code, 0);
  EXPECT_EQ(run("function read() for i = 1, 20000 do game{i % 2} end end",
                "solve --show verdict --to text", "")
                .out.size(),
            90000U);
}

TEST_F(Scripts, AnswersThatShareALineAreGradedOneByOne) {
  const std::string script = R"(flags = {"--win", "W", "--lose", "L"}
    function read() for i = 1, 3 do game{number(), ending = ENDING} end end)";
  for (const auto& [ending, answers] :
       {std::pair("''", "W?W"), {"', '", "W, what,W,"}, {"' '", "W what\nW"}}) {
    shell.write("a", answers);
    EXPECT_THAT(
        run(std::string("ENDING = ") + ending + "\n" + script, "grade --answers a --json", "1 1 0")
            .out,
        testing::ContainsRegex(R"("unreadable":1,"wrong_verdict":1,.*"correct":1,"extra":0)"))
        << ending;
  }
}

TEST_F(Scripts, BadInputNamesItsPlace) {
  const std::string script = "function read() for _ = 1, number() do game(numbers(2)) end end";
  expect_error(script, "2\n1 1\n3 x", "<stdin>:3:3: game 2: 'x' is not a number", "lose\n");
  expect_error(script, "2\n1 1\n3", "<stdin>:3:2: game 2: the input ends", "lose\n");
  expect_error(script, "2\n1 1\n3 -1", "<stdin>:3:1: game 2: s.lua:1: a pile must be", "lose\n");
  expect_error(script, "1\n1 1\n3", "<stdin>:3:1: game 2: '3' follows the last game", "lose\n");
  expect_error(script, "1 1 9223372036854775808", "too large for a script");
  expect_error("function read() while true do pcall(number) end end", "1 x", "is not a number");
  expect_error(kKayles, "1 1\n9223372036854775808 1", "game 2: 9223372036854775808 is too large",
               "lose\n", "--layout lines");
}

TEST_F(Scripts, MistakesNameTheScriptsLine) {
  for (const auto& [script, cause] :
       {std::pair("function options(n)\nreturn {n + nil} end", "s.lua:2: attempt"),
        {"\nfunction options(n", "s.lua:2:"},
        {"function options(n) end", "s.lua:1: options(3) gave nil in place of a list"},
        {"function options(n) return {n / 2} end", "gave 1.5, which is no size"},
        {"function options(n) return {[2] = 1} end", "no list from 1 on"},
        {"function options(n) return {{1, n}} end", "must be smaller"},
        {"function options(n) error({}) end", "it failed with a table"},
        {"function moves(p) return {p} end", "moves({3, 4}) gave a position in which no pile"},
        {"function moves(p) return {{p[2], p[1]}} end", "the position 3 4 can come round again"},
        {"function moves(p) return {{0}} end", "another number of piles"},
        {"function read() game{pile = 3} end", "but no 'pile'"},
        {"function read() game{3, game = 'what'} end", "s.lua:1: game 'what'"},
        {"local function options(n) end", "it defines none of"},
        {"flags = {'--misere'}\nlocal function options(n) end", "is hidden from nimsum"},
        {"local flags = {'--misere'}\nfunction options(n) end", "is hidden from nimsum"},
        {"flags = {'--misere'}\nfunction option(n) end", "'function option' is never called"},
        {"flags = {'-o', 'file'}", "is no flag of the game"},
        {"flags = {'--win'}", "needs a value"},
        {"load('x = 1')()", "global 'load'"},
        {"\x1bLua", "binary chunk"}})
    expect_error(script, "3 4", cause);
}

TEST_F(Scripts, LimitsCannotBeCaught) {
  const auto with = [](const std::string& body) {
    return "function options(n) if n < 9 then return {} end while true do pcall(function() " +
           body + " end) end end";
  };
  const std::string flags = "--layout lines --search-limit 1e6";
  expect_error(with("while true do end"), "1\n9", "s.lua:1: the script is past its work limit",
               "lose\n", flags);
  expect_error(with("local s = ('x'):rep(1e9)"), "1\n9", "memory limit of 512 MiB", "lose\n",
               flags);
  expect_error(with("('a'):rep(9999):find('.-.-.-.-b')"), "1\n9", "time limit of 5 s", "lose\n",
               flags);
  expect_error("function options(n) return {n - 1} end", "1e3", "table limit of 9", "",
               "-q --layout lines --table-limit 9");
  expect_error(kWythoff, "610 987", "limit of 1000000 steps", "", flags);
  EXPECT_THAT(
      run("function read() while true do game{1} end end", "solve --search-limit 1e5", "").err,
      HasSubstr("work limit"));
}

TEST_F(Scripts, DoTheSameOnEveryRun) {
  shell.write("s.lua", R"(function read()
  local keyed, piles, rows = {}, {}, {}
  for i = 1, 20 do keyed["k" .. i], keyed[{}], keyed[function() return i end] = i, i + 20, i + 40 end
  keyed[math.sin], keyed[math.cos], keyed[string.rep], keyed[pairs] = 61, 62, 63, 64
  for _, size in pairs(keyed) do piles[#piles + 1] = size end
  math.randomseed()
  for i = 1, 5000 do rows[i] = {rank = (i == 1 or i == 2500) and 0 or i % 7 + 1, i} end
  table.sort(rows, function(a, b) return a.rank < b.rank end)
  game{piles = piles, ending = (" %d %d %s\n"):format(math.random(999), rows[99][1], keyed)}
end)");
  if (kSanitized) GTEST_SKIP() << "the sanitizers choose the addresses";
  EXPECT_EQ(shell.output("for i in {1..20}; do nimsum solve --script s.lua --show piles; done | "
                         "sort -u | wc -l"),
            "1\n");
}

TEST_F(Scripts, GarbageIsNotCountedAsMemory) {
  const std::string keep = "kept = {} for i = 1, 400 do kept[i] = ('x'):rep(1024):rep(1024) end ";
  const std::string litter = "for i = 1, 300 do local s = ('y'):rep(1024):rep(1024) end ";
  EXPECT_EQ(
      run(keep + "function read() " + litter + "game{1} end", "solve --search-limit 1e10", "").out,
      "win\t1:1->0\n");
}

TEST_F(Scripts, AListBehindAMetatableIsNeverEmpty) {
  for (const std::string list :
       {"setmetatable({}, {__len = function() return 1 end})",
        "setmetatable({}, {__index = function(_, i) return i == 1 and 0 or nil end})",
        "setmetatable({0}, {__index = function(_, i) if i <= 2 then return 0 end end})",
        "setmetatable({0}, {__index = {0, 0}})",
        "setmetatable({}, {__pairs = function() return next, {0} end})"}) {
    expect_error("function options(n) return " + list + " end", "3 4", "from a metatable");
    expect_error("function moves(p) return {" + list + "} end", "3 4", "from a metatable");
    expect_error("function read() game(" + list + ") end", "", "from a metatable");
  }
  expect_error("function read() game(setmetatable({}, {__index = {piles = {1}}})) end", "",
               "from a metatable");
  for (const std::string methods : {"{__index = table}", "{__index = function() return 0 end}",
                                    "{__len = function() return 1 end}"}) {
    EXPECT_EQ(
        run("function options(n) return setmetatable({n - 1}, " + methods + ") end", "solve", "3 4")
            .out,
        "win\t1:3->2\n");
  }
}

TEST_F(Scripts, AnEmptyListMayHaveADefault) {
  EXPECT_EQ(run("function options(n) return setmetatable({n > 1 and n - 2 or nil}, "
                "{__index = function() return 0 end}) end",
                "solve", "3 0")
                .out,
            "win\t1:3->1\n");
}

TEST_F(Scripts, DoubtsAreNotesAndUnderStrictErrors) {
  const std::string flags = "flags = {'--layout', 'lines'} ";
  for (const auto& [script, note] : std::vector<std::pair<std::string, std::string>>{
           {flags + "function option(n) return {} end", "name it options"},
           {flags + "Moves = function(p) return {} end", "name it moves"},
           {flags + "function read_input() end", "name it read"},
           {"function read() game{word():len()} end function optoins(n) end", "name it options"},
           {"function read() game{number()} end", "were read as exact"}}) {
    const Outcome outcome = run(script, "solve", "1e3");
    EXPECT_EQ(outcome.code, 0) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr(note));
    expect_error(script, "1e3", note, "", "--strict");
  }
  EXPECT_EQ(run("function move() return 1 end function read() game{move()} end", "solve", "").err,
            "");
}

}  // namespace
}  // namespace nimsum::test
