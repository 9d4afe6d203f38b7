// Whole commands on bytes in memory, where their fast paths can be counted.
#include <gmock/gmock.h>

#include <filesystem>
#include <random>

#include "cli/program.h"
#include "core/base/fast_path.h"
#include "core/base/format.h"
#include "core/base/simd.h"
#include "tests/support/fast_path.h"

namespace nimsum::test {
namespace {

TEST(InMemory, CommandsRunManyTimesInOneProcess) {
  Files files;
  for (const char* name : {"games", "answers", "summary"}) files.in_memory(name);
  for (int count = 1; count <= 40; ++count) {
    const std::string number = std::to_string(count);
    ASSERT_EQ(run_program({"gen", "--count", number, "--seed", number, "-o", "games"}, files), 0);
    ASSERT_EQ(
        run_program({"solve", "games", "-j", "2", "--block-size", "64", "-o", "answers"}, files),
        0);
    if (count % 2 == 0) files.in_memory("answers") += "win\n";
    ASSERT_EQ(
        run_program({"grade", "games", "--answers", "answers", "--json", "-o", "summary"}, files),
        count % 2 == 0 ? 1 : 0);
    ASSERT_THAT(files.in_memory("summary"), testing::HasSubstr("\"correct\":" + number + ","));
  }
  EXPECT_FALSE(std::filesystem::exists("summary"));
}

// Runs a command on one thread, and tells whether it took the fast path.
bool takes(FastPath path, std::vector<std::string> words, const std::string& games,
           const std::string& answers = "") {
  Files files;
  files.in_memory("games") = games;
  files.in_memory("answers") = answers;
  files.in_memory("out");
  words.insert(words.end(), {"games", "-q", "-j", "1", "-o", "out"});
  return count_fast_path(path, [&] { EXPECT_EQ(run_program(words, files), 0); }) > 0;
}

TEST(FastPaths, RunOnOrdinaryInput) {
  const std::string text = "2\n3\n3 4 5\n2\n7 7\n";
  for (const auto& [path, column] : {std::pair{FastPath::tokenizer, "move"},
                                     {FastPath::verdict_kernel, "verdict"},
                                     {FastPath::first_move_kernel, "move"},
                                     {FastPath::move_list_kernel, "moves"}}) {
    EXPECT_TRUE(takes(path, {"solve", "--layout", "counted", "--show", column}, text));
    EXPECT_FALSE(takes(path, {"solve", "--simd", "scalar", "--show", column}, text));
  }
  for (const std::string& games : {text, std::string("3 4 5\n7 7\n")}) {
    EXPECT_TRUE(takes(FastPath::games_in_place, {"solve"}, games));
  }
  EXPECT_TRUE(takes(FastPath::games_in_place, {"solve", "--game", "bash"}, "2\n7 3\n8 3\n"));
  for (const FastPath path : {FastPath::default_answer, FastPath::solvers_answer}) {
    EXPECT_TRUE(takes(path, {"grade", "--answers", "answers"}, text, "win\t1:3->1\nlose\t-\n"));
  }
}

// What a command writes for these files, on one thread.
std::string output_of(std::vector<std::string> words, const std::string& games = "",
                      const std::string& answers = "") {
  Files files;
  files.in_memory("games") = games;
  files.in_memory("answers") = answers;
  files.in_memory("out");
  words.insert(words.end(), {"-q", "-j", "1", "-o", "out"});
  EXPECT_LE(run_program(words, files), 1);
  return files.in_memory("out");
}

void expect_scalar_output_from_kernel(std::vector<std::string> words, const std::string& games) {
  words.insert(words.end(), {"--simd", "scalar"});
  const std::string expected = output_of(words, games);
  for (const Simd simd : available_simd()) {
    words.back() = name_of(simd);
    const auto solve = [&] {
      EXPECT_TRUE(output_of(words, games) == expected) << testing::PrintToString(words);
    };
    EXPECT_EQ(count_fast_path(FastPath::row_kernel, solve) > 0, simd != Simd::scalar);
  }
}

TEST(FastPaths, FormatEveryOutputAsTheScalarCodeDoes) {
  const std::vector<std::vector<std::string>> outputs{
      {},
      {"--to", "csv"},
      {"--json", "--keep", "all"},
      {"--to", "json", "--show", "piles,move,after"},
      {"--judge", "cses-1730"},
      {"--win", "Case #{case}: {take} from {pile}", "--lose", "Case #{case}: none"},
      {"--move-format", "\"{take}\", of {size}", "--to", "csv"}};
  for (const char* game : {"nim", "misere:nim", "wythoff", "moore:2", "lasker"}) {
    for (const char* size : {"0..9", "1..1e9", "1..18446744073709551615"}) {
      const std::string games =
          output_of({"gen", "--game", game, "--size", size, "--count", "200", "--to", "jsonl"});
      for (std::vector<std::string> words : outputs) {
        words.insert(words.begin(), {"solve", "games", "--game", game});
        expect_scalar_output_from_kernel(words, games);
      }
    }
  }
  expect_scalar_output_from_kernel({"solve", "games", "--show", "moves"},
                                   output_of({"gen", "--count", "200"}));
}

// Records that each take one of the rules, which are given as JSON members.
std::string with_mixed_rules(const std::vector<std::string>& rules) {
  std::mt19937_64 random(1);
  std::string games;
  for (int i = 0; i < 1500; ++i) {
    const Pile first = random() % 20;
    const Pile second = random() % 20;
    games +=
        str::format("{{{}\"piles\":[{},{}]}}\n", rules[random() % rules.size()], first, second);
  }
  return games;
}

// The exit status, with all that was written.
std::pair<int, std::string> outcome_of(std::vector<std::string> words, const std::string& games) {
  Files files;
  files.in_memory("games") = games;
  files.in_memory("out");
  words.insert(words.end(), {"games", "--keep-going", "-q", "-j", "1", "-o", "out"});
  const int status = run_program(words, files);
  return {status, files.in_memory("out")};
}

TEST(FastPaths, SolveMixedRulesAsTheScalarCodeDoes) {
  if (best_simd() == Simd::scalar) GTEST_SKIP();
  const std::vector<std::string> usual{"",
                                       R"("misere":true,)",
                                       R"("game":"wythoff",)",
                                       R"("game":"bash:3",)",
                                       R"("game":"bash","limit":2,)",
                                       R"("game":"moore:2",)",
                                       R"("game":"subtraction","set":[1,4],)",
                                       R"("game":"kayles",)"};
  std::vector<std::string> with_errors = usual;
  with_errors.insert(with_errors.end(),
                     {R"("game":"fibonacci",)", R"("game":"none",)", R"("limit":2,)"});
  std::vector<std::string> too_many;
  for (int most = 1; most <= 400; ++most)
    too_many.push_back(str::format(R"("game":"bash:{}",)", most));

  for (const std::vector<std::string>& rules : {usual, with_errors, too_many}) {
    const std::string games = with_mixed_rules(rules);
    for (const char* show :
         {"verdict", "move,after", "game,piles,limit,set", "count,moves", "grundy", "prompt"}) {
      SCOPED_TRACE(str::format("{} rules, {}", rules.size(), show));
      const auto expected =
          outcome_of({"solve", "--json", "--show", show, "--simd", "scalar"}, games);
      EXPECT_EQ(std::ranges::count(expected.second, '\n'), 1500);
      const auto solve = [&] {
        EXPECT_TRUE(outcome_of({"solve", "--json", "--show", show}, games) == expected);
      };
      EXPECT_GT(count_fast_path(FastPath::rule_groups, solve), 0U);
    }
  }
}

// Every third game is lost, and every seventh answer is wrong.
TEST(FastPaths, GradeBareVerdictsInBulk) {
  for (const char* line_end : {"\n", "\r\n", " \n"}) {
    std::string games;
    std::string answers;
    for (int i = 0; i < 2100; ++i) {
      games += i % 3 == 0 ? "7 7\n" : "3 4\n";
      answers += (i % 3 == 0) != (i % 7 == 0) ? "lose" : "win";
      answers += line_end;
      if (i % 500 == 499) answers += line_end;
    }
    const auto grade = [&] {
      EXPECT_THAT(output_of({"grade", "games", "--answers", "answers", "--json"}, games, answers),
                  testing::HasSubstr("\"correct\":1800,"));
    };
    EXPECT_GT(count_fast_path(FastPath::known_verdict, grade), 1700U);
    EXPECT_GT(count_fast_path(FastPath::answer_lines, grade), 0U);
    EXPECT_THAT(output_of({"grade", "games", "--answers", "answers", "--json", "--require-move"},
                          games, answers),
                testing::HasSubstr("\"correct\":600,"));
  }
}

TEST(FastPaths, DigestOnlyAGiantGameThatIsNotShown) {
  std::string giant = "200000";
  for (int i = 0; i < 200'000; ++i) giant += " 7";
  EXPECT_TRUE(takes(FastPath::nim_digest, {"solve", "--layout", "eof"}, giant));
  EXPECT_FALSE(takes(FastPath::nim_digest, {"solve", "--layout", "eof", "--show", "piles"}, giant));
}

}  // namespace
}  // namespace nimsum::test
